"""One player's record in one server."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from bot.model.results import PlayerResult, Standing
from bot.model.views import MatchView
from bot.services.club.standings import BY_RATING
from bot.services.core import UnitOfWork, query
from bot.services.play import lookup
from bot.storage import matches, players, results
from bot.storage.standings import Table

_RECENT = 5


@dataclass(frozen=True, slots=True)
class Profile:
    results: list[PlayerResult]
    """Those with a winner, rated or not, the oldest first."""
    place: tuple[int, Standing] | None
    against_asker: list[PlayerResult] | None
    recent: list[tuple[PlayerResult, MatchView]]
    """The newest first."""

    @property
    def streak(self) -> list[PlayerResult]:
        last = self.results[-1].won
        return list(takewhile(lambda result: result.won == last, reversed(self.results)))


def record_of(some: Sequence[PlayerResult]) -> tuple[int, int]:
    wins = sum(bool(result.won) for result in some)
    return wins, len(some) - wins


@query
async def of(work: UnitOfWork, guild_id: int, user_id: int, asker_id: int) -> Profile:
    player = await players.find(work.tx, user_id)
    history = await results.of_players(work.tx, guild_id, [player.id]) if player else []
    decided = [result for result in history if result.won is not None]
    if player is None or not decided:
        return Profile([], None, None, [])
    against = None
    if asker_id != user_id:
        asker = await players.find(work.tx, asker_id)
        against = [result for result in decided if asker and result.opponent_id == asker.id]
    latest = decided[: -_RECENT - 1 : -1]
    played = {s.id: s for s in await matches.by_ids(work.tx, [r.match_id for r in latest])}
    recent = [
        (result, lookup.view_of(work, stored))
        for result in latest
        # After a ruling, a result is out of date until the ratings have been replayed.
        if (stored := played[result.match_id]).winner
        == (result.seat if result.won else 1 - result.seat)
    ]
    place = await Table(guild_id, BY_RATING).place_of(work.tx, player.id)
    return Profile(decided, place, against, recent)
