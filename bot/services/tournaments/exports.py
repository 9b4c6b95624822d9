"""Gathering a tournament's finished matches."""

from bot.engine.events import Event
from bot.errors import RefusedError
from bot.model.tournaments import Tournament
from bot.model.views import MatchView
from bot.services.core import Core, UnitOfWork, query
from bot.services.play import lookup
from bot.services.tournaments import finding
from bot.services.tournaments.finding import Reference
from bot.services.tournaments.refusals import TournamentRefusal
from bot.storage import matches

Played = dict[int | None, tuple[MatchView, list[Event]]]
"""By their keys."""


async def gather(core: Core, reference: Reference) -> tuple[Tournament, Played]:
    """One query for each match, so that it holds up no player."""
    tournament = await finding.read(core, reference)
    if not tournament.draw.pairings:
        raise RefusedError(TournamentRefusal.NOTHING_TO_EXPORT)
    keys = [one.match_id for one in tournament.draw.pairings if one.done and one.match_id]
    return tournament, {key: await _match(core, key) for key in keys}


@query
async def _match(work: UnitOfWork, match_id: int) -> tuple[MatchView, list[Event]]:
    stored = await lookup.by_id(work, match_id, lock=False)
    return lookup.view_of(work, stored), await matches.events_of(work.tx, stored)
