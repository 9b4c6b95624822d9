"""What the page of a tournament or a league reads. Whoever has the key in its address may."""

import hmac
from collections.abc import Sequence

from bot.core.work import UnitOfWork, query
from bot.play import lookup
from bot.play.model.views import MatchView
from bot.play.store import matches
from bot.tournaments.model import Tournament
from bot.tournaments.seasons import Overview, overview
from bot.tournaments.store import leagues, tournaments


@query
async def tournament(work: UnitOfWork, tournament_id: int, key: str) -> Tournament | None:
    found = await tournaments.by_id(work.tx, tournament_id)
    return found if found and hmac.compare_digest(found.key, key) else None


@query
async def league(work: UnitOfWork, league_id: int, key: str) -> Overview | None:
    found = await leagues.by_id(work.tx, league_id)
    return await overview(work, found) if found and hmac.compare_digest(found.key, key) else None


@query
async def matches_of(work: UnitOfWork, shown: Sequence[Tournament]) -> dict[int, MatchView]:
    keys = [pairing.match_id for one in shown for pairing in one.draw.pairings if pairing.match_id]
    return {one.id: lookup.view_of(work, one) for one in await matches.by_ids(work.tx, keys)}
