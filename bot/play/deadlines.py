"""What the passing of time does to a match, and what can be done about it."""

from bot.core.owed import Reminder
from bot.core.work import UnitOfWork
from bot.engine.events import Seat
from bot.errors import RefusedError
from bot.play import lookup, pings, timekeeping
from bot.play.model.clocks import Alarm, Clock
from bot.play.model.matches import Ending
from bot.play.model.stored import StoredMatch
from bot.play.model.verdicts import Ground
from bot.play.refusals import MatchRefusal
from bot.play.turns import end_match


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
            pings.ping(stored, 1 - seat)
        elif stored.players[seat].preferences.reminders != "none":
            stored.outbox.add(Reminder(alarm))
            pings.ping(stored, None)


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
    pings.ping(stored, 1 - seat)


def give_time(work: UnitOfWork, stored: StoredMatch, seat: Seat) -> None:
    """One more turn's time, which runs once the late player has been told."""
    add_time(work, stored, 1 - seat, _overdue_clock(work, stored, seat).turn)
    timekeeping.hold(work, stored)
    pings.ping(stored, 1 - seat if pings.wants_pings(stored, 1 - seat) else None)


def add_time(work: UnitOfWork, stored: StoredMatch, seat: Seat, seconds: float) -> None:
    timekeeping.extend(work, stored, seat, seconds)
    stored.touched_at = work.now
    stored.outbox.outdate()
