"""What a match means for its pairing, and who wins one that the deadline cuts short."""

from dataclasses import replace

from bot.core.work import UnitOfWork
from bot.engine.events import Seat
from bot.members.model import Pace
from bot.play import timekeeping
from bot.play.model import matches
from bot.play.model.matches import Ending, Ground
from bot.play.model.stored import StoredMatch
from bot.tournaments.rules.draws import Pairing


def result(pairing: Pairing, stored: StoredMatch) -> Pairing:
    """Enter a finished match's result. Its seats are in the order of the pairing's seeds."""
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


def at_deadline(
    work: UnitOfWork, pairing: Pairing, stored: StoredMatch, allowed: float
) -> tuple[Seat | None, Ground | None]:
    """Name the winner, and say why."""
    timing, came = stored.timing, _came(stored)
    if not stored.match.game and len(came) < 2:
        return min(came, default=None), Ground.NO_SHOW if came else None
    used, score = timekeeping.time_used(work, stored), stored.match.score
    better_seed = pairing.players.index(min(pairing.players))
    if timing.unready:
        # Both came, but never together. A call that left no time to answer it does not count.
        called, since = min(timing.unready), timing.waiting_since or work.now
        missed = timekeeping.counted_since(work, stored, since) >= timekeeping.STILL_READY
        return 1 - called if missed else called, Ground.NO_SHOW
    return matches.at_the_deadline(score, used, allowed, better_seed)
