"""What the passing of time does to a match, and what can be done about it."""

from bot.competition.clocks import Alarm, Clock
from bot.competition.verdicts import Ground
from bot.engine.events import Seat
from bot.errors import RefusedError
from bot.model.matches import Ending
from bot.model.outbox import Reminder
from bot.model.stored import StoredMatch
from bot.services.core import UnitOfWork
from bot.services.play import calls, lookup, timekeeping
from bot.services.play.refusals import MatchRefusal
from bot.services.play.turns import end_match


async def check_clock(work: UnitOfWork, stored: StoredMatch) -> None:
    if stored.match.over:
        return
    timing, seat = stored.timing, stored.match.state.decider
    alarm = timekeeping.alarm_now(work, stored)
    expired = timekeeping.expiry(work, stored) <= work.now
    if alarm is Alarm.OUT_OF_TIME and (expired or stored.terms.forfeits):
        await end_match(work, stored, 1 - seat, Ending.TIME)
    elif expired and stored.terms.occasion:
        stored.facts.ground, ready = Ground.NO_SHOW, min({0, 1} - timing.unready, default=None)
        await end_match(work, stored, ready, Ending.ABANDONED if ready is None else Ending.TIME)
    elif expired:
        await end_match(work, stored, None, Ending.ABANDONED)
    elif alarm > timing.alarm:
        timing.alarm = alarm
        stored.outbox.drop(Reminder)
        if alarm is Alarm.OUT_OF_TIME:
            stored.outbox.outdate()
            calls.ping(stored, 1 - seat)
        elif stored.players[seat].preferences.reminders != "none":
            stored.outbox.add(Reminder(alarm))
            calls.ping(stored, None)


def _overdue_clock(work: UnitOfWork, stored: StoredMatch, claimant: Seat) -> Clock:
    lookup.require_begun(stored)
    if claimant == stored.match.state.decider:
        raise RefusedError(MatchRefusal.OPPONENTS_CLAIM)
    clock = stored.timing.clock
    if clock is None or timekeeping.alarm_now(work, stored) is not Alarm.OUT_OF_TIME:
        raise RefusedError(MatchRefusal.STILL_HAS_TIME)
    return clock


async def claim_win(work: UnitOfWork, stored: StoredMatch, seat: Seat) -> None:
    _overdue_clock(work, stored, seat)
    await end_match(work, stored, seat, Ending.TIME)
    calls.ping(stored, 1 - seat)


def give_time(work: UnitOfWork, stored: StoredMatch, seat: Seat) -> None:
    """One more turn's time, which runs once the late player has been told."""
    add_time(work, stored, 1 - seat, _overdue_clock(work, stored, seat).turn)
    timekeeping.hold(work, stored)
    calls.ping(stored, 1 - seat if calls.wants_pings(stored, 1 - seat) else None)


def add_time(work: UnitOfWork, stored: StoredMatch, seat: Seat, seconds: float) -> None:
    timekeeping.extend(work, stored, seat, seconds)
    stored.touched_at = work.now
    stored.outbox.outdate()
