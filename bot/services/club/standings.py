"""The leaderboards, derived from the results."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import groupby

from bot.analysis.rating import Errors
from bot.competition.ratings import ESTABLISHED_DECISIONS, ESTABLISHED_OPPONENTS
from bot.model.results import PlayerResult, Standing
from bot.services.core import UnitOfWork, transaction
from bot.storage import results, standings

BY_RATING = "rating"
BY_PR = "pr"
REBUILD_JOB = "standings"
_AT_A_TIME = 200


def month_of(time: float) -> str:
    """The ranking of that month, which goes by the rating gained in it."""
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m}"


def pr_of(some: Sequence[PlayerResult]) -> float | None:
    """Over those of the matches that have been analysed."""
    return sum((Errors(side.equity_lost, side.decisions) for side in some), Errors()).pr


async def refresh(work: UnitOfWork, guild_id: int, player_ids: Sequence[int]) -> None:
    """An erased player has no name, and so no place."""
    for start in range(0, len(player_ids), _AT_A_TIME):
        some = player_ids[start : start + _AT_A_TIME]
        histories: dict[int, list[PlayerResult]] = {}
        for side in await results.of_players(work.tx, guild_id, some):
            histories.setdefault(side.player_id, []).append(side)
        names = await results.names(work.tx, [history[-1].id for history in histories.values()])
        lines = [line for key, name in names.items() for line in _lines(histories[key], name)]
        await standings.replace(work.tx, guild_id, some, lines)


@transaction
async def rebuild(work: UnitOfWork, guild_id: int) -> None:
    await work.tx.lock_server(guild_id)
    await refresh(work, guild_id, await results.player_ids(work.tx, guild_id))


def _lines(history: Sequence[PlayerResult], name: str) -> list[Standing]:
    counted = [side for side in history if side.counts]
    provisional = len({side.opponent_id for side in counted}) < ESTABLISHED_OPPONENTS

    def line(ranking: str, score: float, some: Sequence[PlayerResult]) -> Standing:
        wins, last = sum(bool(side.won) for side in some), some[-1]
        return Standing(
            last.player_id,
            ranking,
            name,
            score,
            wins,
            len(some) - wins,
            provisional,
            last.at,
            pr_of(some),
        )

    lines = [line(BY_RATING, counted[-1].rating_after, counted)] if counted else []
    if (pr := pr_of(counted)) is not None:
        # A higher score ranks higher, and a lower PR is better.
        few = sum(side.decisions for side in counted) < ESTABLISHED_DECISIONS
        lines.append(replace(line(BY_PR, -pr, counted), provisional=few))
    by_time = sorted(counted, key=lambda side: side.at)
    for month, group in groupby(by_time, lambda side: month_of(side.at)):
        some = list(group)
        lines.append(line(month, sum(s.rating_after - s.rating_before for s in some), some))
    return lines
