"""One player's record in one server."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from bot.core.work import UnitOfWork, query
from bot.engine.rules import MATCH_VARIANTS, Variant
from bot.members.store import players, servers
from bot.play import lookup
from bot.play.model.views import MatchView
from bot.play.store import matches
from bot.ratings.model import IMPORTED, PlayerResult, Standing
from bot.ratings.standings import BY_RATING, ranking_in
from bot.ratings.store import results
from bot.ratings.store.standings import Table

_RECENT = 5


@dataclass(frozen=True, slots=True)
class Profile:
    results: list[PlayerResult]
    """Those with a winner, rated or not, the oldest first."""
    place: tuple[int, Standing] | None
    against_asker: list[PlayerResult] | None
    recent: list[tuple[PlayerResult, MatchView | str]]
    """The newest first, each with its match, or if it was imported with the opponent's name."""
    course: list[PlayerResult]
    """All that moved their rating."""
    variant: Variant
    others: list[Variant]
    """In which they have a record too."""

    @property
    def streak(self) -> list[PlayerResult]:
        last = self.results[-1].won
        return list(takewhile(lambda result: result.won == last, reversed(self.results)))


def record_of(some: Sequence[PlayerResult]) -> tuple[int, int]:
    wins = sum(bool(result.won) for result in some)
    return wins, len(some) - wins


@query
async def of(
    work: UnitOfWork, guild_id: int, user_id: int, asker_id: int, variant: Variant | None = None
) -> Profile:
    """Read a profile. The default variant is the server's, or else the player's latest."""
    player = await players.find(work.tx, user_id)
    history = await results.of_players(work.tx, guild_id, [player.id]) if player else []
    played = [result.variant for result in history if result.won is not None or result.sets_rating]
    if variant is None:
        usual = (await servers.settings(work.tx, guild_id)).match_variant
        variant = usual if usual in played or not played else played[-1]
    others = [other for other in MATCH_VARIANTS if other is not variant and other in played]
    history = [result for result in history if result.variant is variant]
    decided = [result for result in history if result.won is not None]
    course = [result for result in history if result.counts or result.sets_rating]
    if player is None or not (decided or course):
        return Profile([], None, None, [], [], variant, others)
    against = None
    if asker_id != user_id:
        asker = await players.find(work.tx, asker_id)
        against = [result for result in decided if asker and result.opponent_id == asker.id]
    recent = await _recent(work, decided[: -_RECENT - 1 : -1])
    place = await Table(guild_id, ranking_in(variant, BY_RATING)).place_of(work.tx, player.id)
    return Profile(decided, place, against, recent, course, variant, others)


async def _recent(
    work: UnitOfWork, latest: Sequence[PlayerResult]
) -> list[tuple[PlayerResult, MatchView | str]]:
    played = {s.id: s for s in await matches.by_ids(work.tx, [r.match_id or 0 for r in latest])}
    opponents = await IMPORTED.one(work.core).opponents(work.tx, [one.id for one in latest])
    recent: list[tuple[PlayerResult, MatchView | str]] = []
    for result in latest:
        seat = result.seat
        if stored := played.get(result.match_id or 0):
            # After a ruling, a result is out of date until the ratings have been replayed.
            if stored.winner == (seat if result.won else 1 - seat):
                recent.append((result, lookup.view_of(work, stored)))
        elif result.id in opponents:
            recent.append((result, opponents[result.id]))
    return recent
