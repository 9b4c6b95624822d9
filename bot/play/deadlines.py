"""What the passing of time does to a match, and what can be done about it."""

from bot.core.work import Instant
from bot.engine.events import Seat
from bot.errors import RefusedError
from bot.play import lookup, pings, timekeeping
from bot.play.model.clocks import Alarm, Clock
from bot.play.model.matches import Ending, Ground
from bot.play.model.notices import Reminder
from bot.play.model.stored import StoredMatch
from bot.play.refusals import MatchRefusal
from bot.play.turns import end_match


def check_clock(instant: Instant, stored: StoredMatch) -> None:
    if stored.match.over:
        return
    timing, seat = stored.timing, stored.match.state.decider
    alarm = timekeeping.alarm_now(instant, stored)
    expired = timekeeping.expiry(instant, stored) <= instant.now
    if alarm is Alarm.OUT_OF_TIME and (expired or stored.terms.forfeits):
        end_match(instant, stored, 1 - seat, Ending.TIME)
    elif expired and stored.terms.occasion:
        stored.facts.ground, ready = Ground.NO_SHOW, min({0, 1} - timing.unready, default=None)
        end_match(instant, stored, ready, Ending.ABANDONED if ready is None else Ending.TIME)
    elif expired:
        end_match(instant, stored, None, Ending.ABANDONED)
    elif alarm > timing.alarm:
        timing.alarm = alarm
        stored.outbox.drop(Reminder)
        if alarm is Alarm.OUT_OF_TIME:
            stored.outbox.outdate()
            pings.ping(stored, 1 - seat)
        elif stored.players[seat].preferences.reminders != "none":
            stored.outbox.add(Reminder(alarm))
            pings.ping(stored, None)


def _overdue_clock(instant: Instant, stored: StoredMatch, claimant: Seat) -> Clock:
    lookup.require_begun(stored)
    if claimant == stored.match.state.decider:
        raise RefusedError(MatchRefusal.OPPONENTS_CLAIM)
    clock = stored.timing.clock
    if clock is None or timekeeping.alarm_now(instant, stored) is not Alarm.OUT_OF_TIME:
        raise RefusedError(MatchRefusal.STILL_HAS_TIME)
    return clock


def claim_win(instant: Instant, stored: StoredMatch, seat: Seat) -> None:
    _overdue_clock(instant, stored, seat)
    end_match(instant, stored, seat, Ending.TIME)
    pings.ping(stored, 1 - seat)


def give_time(instant: Instant, stored: StoredMatch, seat: Seat) -> None:
    """One more turn's time, which runs once the late player has been told."""
    add_time(instant, stored, 1 - seat, _overdue_clock(instant, stored, seat).turn)
    timekeeping.hold(instant, stored)
    pings.ping(stored, 1 - seat if pings.wants_pings(stored, 1 - seat) else None)


def add_time(instant: Instant, stored: StoredMatch, seat: Seat, seconds: float) -> None:
    timekeeping.extend(instant, stored, seat, seconds)
    stored.touched_at = instant.now
    stored.outbox.outdate()
