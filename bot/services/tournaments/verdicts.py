"""What a match means for its pairing, and who wins one that the deadline cuts short."""

from dataclasses import replace

from bot.competition.clocks import Pace
from bot.competition.draws import Pairing
from bot.engine.events import Seat
from bot.services import timekeeping
from bot.services.club import Work
from bot.storage.records import Ending, Session


def result(pairing: Pairing, session: Session) -> Pairing:
    """Of a match that is over. Its seats are in the order of the pairing's seeds."""
    seeds, seats = pairing.players, frozenset((0, 1))
    live = session.terms.pace is Pace.LIVE
    seen = _came(session) if live else session.match.moved
    timed_out = session.ending in (Ending.TIME, Ending.ABANDONED)
    # A lost thread is an excuse, unless the match never began: or an event with no channel
    # would crown its top seed, and a league would go on for ever.
    excused = session.timing.stranded and session.match.game > 0
    absent = seats - seen - {session.winner} if timed_out and not excused else ()
    return replace(
        pairing.won_by(None if session.winner is None else seeds[session.winner]),
        seen=frozenset(seeds[seat] for seat in seen),
        absent=frozenset(seeds[seat] for seat in absent),
    )


def _came(session: Session) -> frozenset[Seat]:
    return frozenset(seat for seat in (0, 1) if session.timing.ready_at[seat])


def winner_at_deadline(work: Work, pairing: Pairing, session: Session) -> Seat | None:
    """Whoever used less time; then the leader, and then the better seed.

    A match that never began goes to a player who alone tapped Ready, and with none to nobody.
    """
    if not session.match.game and len(came := _came(session)) < 2:
        return min(came, default=None)
    used = timekeeping.time_used(work, session)
    score = session.match.score
    return min((0, 1), key=lambda seat: (round(used[seat]), -score[seat], pairing.players[seat]))
