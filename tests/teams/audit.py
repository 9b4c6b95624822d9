"""Comparing a team match's stored votes with what was played."""

from bot.engine.events import Kind
from bot.engine.game import State
from bot.engine.match import Match
from bot.play.store import matches
from bot.teams.model import choice_of, tally
from bot.teams.store import teams

_VOTED_ON = Kind.ROLL, Kind.MOVE, Kind.DOUBLE, Kind.TAKE, Kind.DROP


async def check_votes(tx, stored, *, erased=False):
    """Each turn was its own team's choice, unless some votes have been `erased`. Counts them."""
    seats = {one.player.id: one.seat for one in await teams.everyone_in(tx, stored.id)}
    match, turns = Match(State.set_up(stored.match.state.rules)), 0
    for event in await matches.events_of(tx, stored):
        if event.kind in _VOTED_ON and not (event.automatic or stored.is_computer(event.seat)):
            votes = await teams.votes_on(tx, stored.id, match.version)
            assert {seats[vote.player_id] for vote in votes} <= {event.seat}
            assert erased or tally(votes)[0][0].choice == choice_of(match.state, event)
            turns += 1
        match = match.apply(event)
    return turns
