"""The leaderboards, derived from the results."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import groupby

from bot.analysis.rating import Errors
from bot.core.work import Hook, UnitOfWork
from bot.engine.rules import MATCH_VARIANTS, Variant
from bot.members.model import Player
from bot.ratings.formula import ESTABLISHED_DECISIONS, ESTABLISHED_OPPONENTS
from bot.ratings.model import IMPORTED, PlayerResult, Standing
from bot.ratings.store import editions, results, standings

BY_RATING = "rating"
BY_PR = "pr"
CHANGED = Hook[Callable[[UnitOfWork, int], Awaitable[None]]]()
"""Given a server whose leaderboards may have changed, within that transaction."""


def month_of(time: float) -> str:
    """The ranking of that month, which goes by the rating gained in it."""
    day = datetime.fromtimestamp(time, UTC)
    return f"{day.year}-{day.month:02}"


def ranking_in(variant: Variant, ranking: str) -> str:
    """Name a ranking as it is stored."""
    return ranking if variant is Variant.BACKGAMMON else f"{variant} {ranking}"


def pr_of(some: Sequence[PlayerResult]) -> float | None:
    """Work out the PR over those of the matches that have been analysed."""
    return Errors(sum(side.equity_lost for side in some), sum(side.decisions for side in some)).pr


async def refresh(work: UnitOfWork, guild_id: int, player_ids: Sequence[int]) -> None:
    """The caller has locked the server."""
    if player_ids:
        now = await editions.of(work.tx, guild_id)
        await write(work, guild_id, player_ids, now.shown)
        if now.replayed_to:  # The replay may be past them.
            await write(work, guild_id, player_ids, now.spare)
        await announce_change(work, guild_id)


async def announce_change(work: UnitOfWork, guild_id: int) -> None:
    for listener in CHANGED.of(work.core):
        await listener(work, guild_id)


async def write(work: UnitOfWork, guild_id: int, player_ids: Sequence[int], edition: int) -> None:
    """An erased player has no name, and so no place."""
    counted: dict[int, list[PlayerResult]] = {}
    for side in await results.of_players(work.tx, guild_id, player_ids, edition):
        if side.counts or side.sets_rating:
            counted.setdefault(side.player_id, []).append(side)
    lasts = [history[-1].id for history in counted.values()]
    names = await results.names(work.tx, lasts) | await IMPORTED.one(work.core).names(
        work.tx, lasts
    )
    for key, (shown, played_at) in (await standings.names(work.tx, guild_id, [*names])).items():
        if counted[key][-1].at <= played_at:  # They may have been renamed since that match.
            names[key] = shown
    lines = [
        line
        for key, name in names.items()
        for variant in MATCH_VARIANTS
        if (history := [side for side in counted[key] if side.variant is variant])
        for line in _lines(history, name)
    ]
    await standings.replace(work.tx, guild_id, edition, player_ids, lines)


def _lines(history: Sequence[PlayerResult], name: str) -> list[Standing]:
    counted = [side for side in history if side.counts]
    imported = len(counted) < len(history)
    provisional = not imported and len({s.opponent_id for s in counted}) < ESTABLISHED_OPPONENTS

    def line(ranking: str, score: float, some: Sequence[PlayerResult]) -> Standing:
        wins = sum(bool(side.won) for side in some)
        return Standing(
            history[0].player_id,
            ranking_in(history[0].variant, ranking),
            name,
            score,
            wins,
            len(some) - wins,
            provisional,
            some[-1].at if some else 0,
            pr_of(some),
        )

    lines = [line(BY_RATING, history[-1].rating_after, counted)]
    if (pr := pr_of(counted)) is not None:
        # A higher score ranks higher, and a lower PR is better.
        few = sum(side.decisions for side in counted) < ESTABLISHED_DECISIONS
        lines.append(replace(line(BY_PR, -pr, counted), provisional=few))
    by_time = sorted(counted, key=lambda side: side.at)
    for month, group in groupby(by_time, lambda side: month_of(side.at)):
        some = list(group)
        lines.append(line(month, sum(s.rating_after - s.rating_before for s in some), some))
    return lines


async def forget(work: UnitOfWork, player: Player) -> None:
    for guild_id in await results.servers_of(work.tx, player.id):
        await work.tx.lock_server(guild_id)  # Or a replay could put the name back.
        await standings.forget(work.tx, guild_id, player.id)
        await announce_change(work, guild_id)
