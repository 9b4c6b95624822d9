"""Gathering a tournament's finished matches."""

from bot.core.work import Core, UnitOfWork, query
from bot.engine.events import Event
from bot.errors import RefusedError
from bot.play import lookup
from bot.play.model.views import MatchView
from bot.play.store import matches
from bot.tournaments import finding
from bot.tournaments.finding import Reference
from bot.tournaments.model import Tournament
from bot.tournaments.refusals import TournamentRefusal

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
