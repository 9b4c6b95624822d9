"""What a match's page reads. Whoever has the key in its address may watch."""

import hmac
from dataclasses import dataclass

from bot.core.work import UnitOfWork, query
from bot.engine.events import Event, Seat
from bot.play import lookup, rematches
from bot.play.model.stored import StoredMatch
from bot.play.model.views import MatchView
from bot.play.store import history, matches
from bot.play.store.history import Played

_FINISHED_SHOWN = 12


@dataclass(frozen=True, slots=True)
class Watched:
    view: MatchView
    rematch_asked_by: Seat | None = None
    rematch: MatchView | None = None
    """For the two players alone: it has a key of its own."""


async def _watched(work: UnitOfWork, stored: StoredMatch) -> Watched:
    view = lookup.view_of(work, stored)
    if not stored.match.over:
        return Watched(view)
    if begun := await rematches.begun(work, stored):
        return Watched(view, rematch=lookup.view_of(work, begun))
    asked = await rematches.asked(work, stored)
    return Watched(view, stored.seat_of(asked.challenger_id) if asked else None)


@query
async def by_key(work: UnitOfWork, match_id: int, key: str) -> Watched | None:
    stored = await matches.by_id(work.tx, match_id)
    if stored and hmac.compare_digest(lookup.view_of(work, stored).key, key):
        return await _watched(work, stored)
    return None


@query
async def since(work: UnitOfWork, seen: MatchView) -> tuple[Watched, list[Event]]:
    """The match as it stands, and what has happened since that view of it."""
    stored = await lookup.by_id(work, seen.id, lock=False)
    moved = stored.event_count > seen.event_count
    events = await matches.events_of(work.tx, stored, after=seen.event_count) if moved else []
    return await _watched(work, stored), events


@query
async def events_of(work: UnitOfWork, view: MatchView) -> list[Event]:
    return await matches.events_of(work.tx, view)


@query
async def finished_lately(work: UnitOfWork, player_id: int) -> list[MatchView]:
    found = await matches.finished_of(work.tx, player_id, _FINISHED_SHOWN)
    return [lookup.view_of(work, stored) for stored in found]


@query
async def history_of(work: UnitOfWork, player_id: int) -> list[Played]:
    return await history.of_player(work.tx, player_id)


@query
async def views_of(work: UnitOfWork, match_ids: list[int]) -> list[MatchView]:
    """Read those matches, the newest first."""
    found = sorted(await matches.by_ids(work.tx, match_ids), key=lambda stored: -stored.id)
    return [lookup.view_of(work, stored) for stored in found]
