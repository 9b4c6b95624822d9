"""Gathering a tournament's finished matches."""

from bot.engine.events import Event
from bot.services import sessions
from bot.services.club import Club, RefusedError, Work, query
from bot.services.tournaments import keeping
from bot.services.tournaments.keeping import Which
from bot.storage import matches
from bot.storage.records import Session
from bot.storage.tournaments.records import Tournament

Played = dict[int | None, tuple[Session, list[Event]]]
"""By their keys."""


async def gather(club: Club, which: Which) -> tuple[Tournament, Played]:
    """One query for each match, so that it holds up no player."""
    tournament = await keeping.look(club, which)
    if not tournament.draw.pairings:
        raise RefusedError("That tournament has not begun, so there is nothing to export.")
    keys = [one.match_id for one in tournament.draw.pairings if one.done and one.match_id]
    return tournament, {key: await _match(club, key) for key in keys}


@query
async def _match(work: Work, match_id: int) -> tuple[Session, list[Event]]:
    session = await sessions.by_id(work, match_id, lock=False)
    return session, await matches.events_of(work.tx, session)
