"""A match's clock against the calendar: outages, vacations, and when it next needs attention."""

from dataclasses import replace
from math import inf

from bot.core.clock import DAY, HOUR, MINUTE, Pause, counted, time_after
from bot.core.work import Core, Instant
from bot.engine.events import Seat
from bot.members.model import Pace
from bot.play.model.clocks import Alarm, Clock, starting_clock
from bot.play.model.matches import PublicMatch
from bot.play.model.stored import StoredMatch

UNTOUCHED_DAYS = 60
WAIT_FOR_LIVE = HOUR
"""How long the players of a live match have to come to the board."""
_WAIT_FOR_A_TEAM = 7 * DAY
STILL_READY = 10 * MINUTE
"""How long a tap on Ready stands, where a clock forfeits by itself."""
_AFTER_A_CALL = 2 * MINUTE
"""Nobody is taken for a no-show sooner than this after they were last called."""
_TO_FIND_A_CHANNEL = 5 * MINUTE


def _outages_and_vacations(
    instant: Instant, stored: StoredMatch, clock: Clock
) -> tuple[list[Pause], list[Pause]]:
    return _pauses_at(instant.core, instant.now, stored, clock)


def _pauses_at(
    core: Core, now: float, stored: PublicMatch, clock: Clock
) -> tuple[list[Pause], list[Pause]]:
    if clock.since is None:
        return [], []
    vacations = () if stored.terms.pace is Pace.LIVE else stored.players[clock.seat].vacations
    return core.uptime.pauses(stored.guild_id, clock.since, now), list(vacations)


def _pauses(instant: Instant, stored: StoredMatch, clock: Clock) -> list[Pause]:
    outages, vacations = _outages_and_vacations(instant, stored, clock)
    return outages + vacations


def reading(core: Core, match: PublicMatch, clock: Clock) -> tuple[float, float | None]:
    """How much of this turn has gone, and how soon the clock runs on: None if it stands still."""
    if clock.since is None:
        return clock.spent, None
    now = core.clock()
    outages, vacations = _pauses_at(core, now, match, clock)
    runs_at = time_after(max(now, clock.since), 0.001, outages + vacations)
    return clock.elapsed(now, outages + vacations), round(runs_at - now, 1)


def alarms(instant: Instant, stored: StoredMatch) -> dict[Alarm, float]:
    clock = stored.timing.clock
    times = clock.alarms(_pauses(instant, stored, clock)) if clock else {}
    if times and stored.terms.team:  # The end of a team's time closes a vote, and loses nothing.
        return {Alarm.TURN_SPENT: times[Alarm.OUT_OF_TIME]}
    return times


def deadline(instant: Instant, stored: StoredMatch) -> float | None:
    """Work out the deadline; of a turn that is yet to be shown, as if it were shown now."""
    timing, clock = stored.timing, stored.timing.clock
    if timing.unready and not stored.match.over and not timing.channel_lost:
        return _ready_by(instant, stored, timing.called_at or instant.now)
    if clock is None or not stored.playing or timing.channel_lost:
        return None
    if timing.unshown:
        clock = clock.started(instant.now + timing.grace)
    return clock.alarms(_pauses(instant, stored, clock)).get(Alarm.OUT_OF_TIME)


def _ready_by(instant: Instant, stored: StoredMatch, called_at: float) -> float | None:
    if (left := stored.timing.ready_within) is None:
        return None
    return time_after(
        called_at, left, instant.core.uptime.pauses(stored.guild_id, called_at, instant.now)
    )


def alarm_now(instant: Instant, stored: StoredMatch) -> Alarm:
    """The last alarm that this turn has reached."""
    if stored.timing.alarm is Alarm.OUT_OF_TIME:  # Also once the clock has been stopped.
        return Alarm.OUT_OF_TIME
    passed = (alarm for alarm, time in alarms(instant, stored).items() if time <= instant.now)
    return max(passed, default=Alarm.NONE)


def expiry(instant: Instant, stored: StoredMatch) -> float:
    """Work out when the match ends if nobody touches it, by its occasion's limits if any."""
    if stored.terms.occasion:
        called_at = stored.timing.called_at
        return (called_at and _ready_by(instant, stored, called_at)) or inf
    called = stored.timing.unready and not stored.timing.unshown
    patience = WAIT_FOR_LIVE if called else UNTOUCHED_DAYS * DAY
    if called and stored.terms.pace is not Pace.LIVE:
        patience = _WAIT_FOR_A_TEAM
    outages = instant.core.uptime.pauses(stored.guild_id, stored.touched_at, instant.now)
    return time_after(stored.touched_at, patience, outages)


def time_used(instant: Instant, stored: StoredMatch) -> tuple[float, float]:
    """Add up each seat's time over the whole match, this turn included."""
    clock = _with_wait_for_ready(instant, stored)
    if clock is None:
        return 0, 0
    return clock.passed_to(0, instant.now, *_outages_and_vacations(instant, stored, clock)).used


def _with_wait_for_ready(instant: Instant, stored: StoredMatch) -> Clock | None:
    """Charge the time that a ready opponent waited, or a late tap would win at a deadline."""
    timing = stored.timing
    if timing.clock is None or timing.waiting_since is None:
        return timing.clock
    waited = counted_since(instant, stored, timing.waiting_since)
    if stored.terms.occasion:  # Whoever tapped and left was not kept waiting.
        waited = min(waited, STILL_READY)
    return timing.clock.charged(min(timing.unready), waited)


def counted_since(instant: Instant, stored: StoredMatch, since: float) -> float:
    """Count the time, without the bot's outages."""
    return counted(
        since, instant.now, instant.core.uptime.pauses(stored.guild_id, since, instant.now)
    )


def hold(instant: Instant, stored: StoredMatch) -> None:
    """Stop the clock until a screen has shown the match as it now stands."""
    timing = stored.timing
    if clock := _with_wait_for_ready(instant, stored):
        outages, vacations = _outages_and_vacations(instant, stored, clock)
        stopped = clock.stopped(instant.now, outages + vacations)
        # A vacation spares the bank, but counts as used.
        timing.clock = stopped.charged(
            clock.seat, clock.elapsed(instant.now, outages) - stopped.spent
        )
        timing.unshown = True
    if timing.called_at and timing.ready_within:
        left = timing.ready_within - counted_since(instant, stored, timing.called_at)
        timing.ready_within = max(left, _AFTER_A_CALL)
    timing.waiting_since = timing.called_at = None


def hold_since_last_check(instant: Instant, stored: StoredMatch) -> None:
    """Stop the clock as it stood at the turn's last reminder, or else when it was started."""
    clock, at = stored.timing.clock, instant.now
    if clock and clock.since is not None and stored.timing.alarm is not Alarm.OUT_OF_TIME:
        at = min(at, max(clock.since, alarms(instant, stored).get(stored.timing.alarm, 0)))
    hold(Instant(instant.core, at), stored)


def reprieve(instant: Instant, stored: StoredMatch) -> None:
    """Leave the player on turn enough time to find another channel, once a match."""
    timing, clock = stored.timing, stored.timing.clock
    if clock is None or clock.seat in timing.reprieved:
        return
    left = clock.allowed - clock.elapsed(instant.now, _pauses(instant, stored, clock))
    if (short := max(_TO_FIND_A_CHANNEL, min(clock.turn, DAY)) - left) >= 1:
        timing.clock = replace(clock, reprieve=short)
        timing.reprieved |= {clock.seat}


def release(instant: Instant, stored: StoredMatch) -> None:
    """The turn has been shown."""
    timing = stored.timing
    if not timing.unshown or timing.channel_lost or (stored.playing and stored.awaits_hash):
        return
    if timing.clock and stored.playing:
        timing.clock = timing.clock.started(instant.now + timing.grace)
    elif timing.unready:
        stored.touched_at = timing.called_at = instant.now
        timing.waiting_since = instant.now if len(timing.unready) == 1 else None
    timing.unshown, timing.grace = False, 0


def end_grace(instant: Instant, stored: StoredMatch, seat: Seat) -> None:
    """The player is here, so a clock that waited for them to come back need not."""
    timing = stored.timing
    if timing.clock and seat == stored.match.state.decider:
        timing.grace = 0
        if timing.clock.since is not None:
            timing.clock = timing.clock.started(instant.now)


def pass_clock(instant: Instant, stored: StoredMatch) -> None:
    """Pass the clock to whoever must act now, once it is held."""
    timing = stored.timing
    if timing.clock:
        timing.clock = timing.clock.passed_to(stored.match.state.decider, instant.now, ())
    timing.alarm, timing.shut_out = Alarm.NONE, False


def refill(stored: StoredMatch) -> None:
    """A session has no end that one bank could last to, so each of its games has its own."""
    terms, held = stored.terms, stored.timing.clock
    if held and (full := starting_clock(terms.pace, terms.length, terms.clock)):
        stored.timing.clock = replace(held, banks=full.banks)


def extend(instant: Instant, stored: StoredMatch, seat: Seat, seconds: float) -> None:
    timing, clock = stored.timing, stored.timing.clock
    assert clock
    timing.clock = clock.extended(seat, seconds, instant.now, _pauses(instant, stored, clock))
    if seat == clock.seat:
        # The reminders of this turn are not sent again.
        timing.alarm = min(timing.alarm, Alarm.BANK_LOW)
