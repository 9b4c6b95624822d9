"""What a match means for its pairing, and who wins one that the deadline cuts short."""

from dataclasses import replace

from bot.competition.clocks import Pace
from bot.competition.draws import Pairing
from bot.engine.events import Seat
from bot.model.matches import Ending
from bot.model.stored import StoredMatch
from bot.services.core import UnitOfWork
from bot.services.play import timekeeping


def result(pairing: Pairing, stored: StoredMatch) -> Pairing:
    """Of a match that is over. Its seats are in the order of the pairing's seeds."""
    seeds, seats = pairing.players, frozenset((0, 1))
    live = stored.terms.pace is Pace.LIVE
    seen = _came(stored) if live else stored.match.moved
    timed_out = stored.ending in (Ending.TIME, Ending.ABANDONED)
    # A lost thread is an excuse, unless the match never began: or an event with no channel
    # would crown its top seed, and a league would go on for ever.
    excused = stored.timing.channel_lost and stored.match.game > 0
    absent = seats - seen - {stored.winner} if timed_out and not excused else ()
    return replace(
        pairing.won_by(None if stored.winner is None else seeds[stored.winner]),
        seen=frozenset(seeds[seat] for seat in seen),
        absent=frozenset(seeds[seat] for seat in absent),
    )


def _came(stored: StoredMatch) -> frozenset[Seat]:
    return frozenset(seat for seat in (0, 1) if stored.timing.ready_at[seat])


def winner_at_deadline(work: UnitOfWork, pairing: Pairing, stored: StoredMatch) -> Seat | None:
    """Whoever used less time; then the leader, and then the better seed.

    A match that never began goes to a player who alone tapped Ready, and with none to nobody.
    """
    if not stored.match.game and len(came := _came(stored)) < 2:
        return min(came, default=None)
    used = timekeeping.time_used(work, stored)
    score = stored.match.score
    return min((0, 1), key=lambda seat: (round(used[seat]), -score[seat], pairing.players[seat]))
