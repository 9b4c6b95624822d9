"""A match's clock against the calendar: outages, vacations, and when it next needs attention."""

from dataclasses import replace
from math import inf

from bot.core.work import Core, UnitOfWork
from bot.engine.events import Seat
from bot.play.model.clocks import DAY, HOUR, MINUTE, Alarm, Clock, Pace, Pause, counted, time_after
from bot.play.model.matches import PublicMatch
from bot.play.model.stored import StoredMatch

UNTOUCHED_DAYS = 60
WAIT_FOR_LIVE = HOUR
"""How long the players of a live match have to come to the board."""
STILL_READY = 10 * MINUTE
"""How long a tap on Ready stands, where a clock forfeits by itself."""
_AFTER_A_CALL = 2 * MINUTE
"""Nobody is taken for a no-show sooner than this after they were last called."""
_TO_FIND_A_CHANNEL = 5 * MINUTE


def _outages_and_vacations(
    work: UnitOfWork, stored: StoredMatch, clock: Clock
) -> tuple[list[Pause], list[Pause]]:
    return _pauses_at(work.core, work.now, stored, clock)


def _pauses_at(
    core: Core, now: float, stored: PublicMatch, clock: Clock
) -> tuple[list[Pause], list[Pause]]:
    if clock.since is None:
        return [], []
    vacations = () if stored.terms.pace is Pace.LIVE else stored.players[clock.seat].vacations
    return core.uptime.pauses(stored.guild_id, clock.since, now), list(vacations)


def _pauses(work: UnitOfWork, stored: StoredMatch, clock: Clock) -> list[Pause]:
    outages, vacations = _outages_and_vacations(work, stored, clock)
    return outages + vacations


def reading(core: Core, match: PublicMatch, clock: Clock) -> tuple[float, float | None]:
    """How much of this turn has gone, and how soon the clock runs on: None if it stands still."""
    if clock.since is None:
        return clock.spent, None
    now = core.clock()
    outages, vacations = _pauses_at(core, now, match, clock)
    runs_at = time_after(max(now, clock.since), 0.001, outages + vacations)
    return clock.elapsed(now, outages + vacations), round(runs_at - now, 1)


def alarms(work: UnitOfWork, stored: StoredMatch) -> dict[Alarm, float]:
    clock = stored.timing.clock
    return clock.alarms(_pauses(work, stored, clock)) if clock else {}


def deadline(work: UnitOfWork, stored: StoredMatch) -> float | None:
    """Of a turn that is yet to be shown, as if it were shown now."""
    timing, clock = stored.timing, stored.timing.clock
    if timing.unready and not stored.match.over and not timing.channel_lost:
        return _ready_by(work, stored, timing.called_at or work.now)
    if clock is None or not stored.playing or timing.channel_lost:
        return None
    if timing.unshown:
        clock = clock.started(work.now + timing.grace)
    return clock.alarms(_pauses(work, stored, clock)).get(Alarm.OUT_OF_TIME)


def _ready_by(work: UnitOfWork, stored: StoredMatch, called_at: float) -> float | None:
    if (left := stored.timing.ready_within) is None:
        return None
    return time_after(
        called_at, left, work.core.uptime.pauses(stored.guild_id, called_at, work.now)
    )


def alarm_now(work: UnitOfWork, stored: StoredMatch) -> Alarm:
    """The last alarm that this turn has reached."""
    if stored.timing.alarm is Alarm.OUT_OF_TIME:  # Also once the clock has been stopped.
        return Alarm.OUT_OF_TIME
    passed = (alarm for alarm, time in alarms(work, stored).items() if time <= work.now)
    return max(passed, default=Alarm.NONE)


def expiry(work: UnitOfWork, stored: StoredMatch) -> float:
    """When the match ends if nobody touches it. One with an occasion has that one's limits."""
    if stored.terms.occasion:
        called_at = stored.timing.called_at
        return (called_at and _ready_by(work, stored, called_at)) or inf
    called = stored.timing.unready and not stored.timing.unshown
    patience = WAIT_FOR_LIVE if called else UNTOUCHED_DAYS * DAY
    outages = work.core.uptime.pauses(stored.guild_id, stored.touched_at, work.now)
    return time_after(stored.touched_at, patience, outages)


def time_used(work: UnitOfWork, stored: StoredMatch) -> tuple[float, float]:
    """Each seat's time over the whole match, this turn included."""
    clock = _with_wait_for_ready(work, stored)
    if clock is None:
        return 0, 0
    return clock.passed_to(0, work.now, *_outages_and_vacations(work, stored, clock)).used


def _with_wait_for_ready(work: UnitOfWork, stored: StoredMatch) -> Clock | None:
    """To keep a ready opponent waiting is to use time, or a late tap would win at a deadline."""
    timing = stored.timing
    if timing.clock is None or timing.waiting_since is None:
        return timing.clock
    waited, occasion = counted_since(work, stored, timing.waiting_since), stored.terms.occasion
    if occasion and occasion.by_score:  # Whoever tapped and left was not kept waiting.
        waited = min(waited, STILL_READY)
    return timing.clock.charged(min(timing.unready), waited)


def counted_since(work: UnitOfWork, stored: StoredMatch, since: float) -> float:
    """Without the bot's outages."""
    return counted(since, work.now, work.core.uptime.pauses(stored.guild_id, since, work.now))


def hold(work: UnitOfWork, stored: StoredMatch) -> None:
    """Stop the clock until a screen has shown the match as it now stands."""
    timing = stored.timing
    if clock := _with_wait_for_ready(work, stored):
        outages, vacations = _outages_and_vacations(work, stored, clock)
        stopped = clock.stopped(work.now, outages + vacations)
        # A vacation spares the bank, but counts as used.
        timing.clock = stopped.charged(clock.seat, clock.elapsed(work.now, outages) - stopped.spent)
        timing.unshown = True
    if timing.called_at and timing.ready_within:
        left = timing.ready_within - counted_since(work, stored, timing.called_at)
        timing.ready_within = max(left, _AFTER_A_CALL)
    timing.waiting_since = timing.called_at = None


def hold_since_last_check(work: UnitOfWork, stored: StoredMatch) -> None:
    """Stop the clock as it stood at the turn's last reminder, or else when it was started."""
    clock, at = stored.timing.clock, work.now
    if clock and clock.since is not None and stored.timing.alarm is not Alarm.OUT_OF_TIME:
        at = min(at, max(clock.since, alarms(work, stored).get(stored.timing.alarm, 0)))
    hold(replace(work, now=at), stored)


def reprieve(work: UnitOfWork, stored: StoredMatch) -> None:
    """Leave the player on turn enough time to find another channel, once a match."""
    timing, clock = stored.timing, stored.timing.clock
    if clock is None or clock.seat in timing.reprieved:
        return
    left = clock.allowed - clock.elapsed(work.now, _pauses(work, stored, clock))
    if (short := max(_TO_FIND_A_CHANNEL, min(clock.turn, DAY)) - left) >= 1:
        timing.clock = replace(clock, reprieve=short)
        timing.reprieved |= {clock.seat}


def release(work: UnitOfWork, stored: StoredMatch) -> None:
    """The turn has been shown."""
    timing = stored.timing
    if not timing.unshown or timing.channel_lost or (stored.playing and stored.awaits_hash):
        return
    if timing.clock and stored.playing:
        timing.clock = timing.clock.started(work.now + timing.grace)
    elif timing.unready:
        stored.touched_at = timing.called_at = work.now
        timing.waiting_since = work.now if len(timing.unready) == 1 else None
    timing.unshown, timing.grace = False, 0


def end_grace(work: UnitOfWork, stored: StoredMatch, seat: Seat) -> None:
    """The player is here, so a clock that waited for them to come back need not."""
    timing = stored.timing
    if timing.clock and seat == stored.match.state.decider:
        timing.grace = 0
        if timing.clock.since is not None:
            timing.clock = timing.clock.started(work.now)


def pass_clock(work: UnitOfWork, stored: StoredMatch) -> None:
    """To whoever must act now, once it is held."""
    timing = stored.timing
    if timing.clock:
        timing.clock = timing.clock.passed_to(stored.match.state.decider, work.now, ())
    timing.alarm, timing.shut_out = Alarm.NONE, False


def refill(stored: StoredMatch) -> None:
    """A session has no end that one bank could last to, so each of its games has its own."""
    terms, held = stored.terms, stored.timing.clock
    if held and (full := terms.pace.clock(terms.length, terms.clock)):
        stored.timing.clock = replace(held, banks=full.banks)


def extend(work: UnitOfWork, stored: StoredMatch, seat: Seat, seconds: float) -> None:
    timing, clock = stored.timing, stored.timing.clock
    assert clock
    timing.clock = clock.extended(seat, seconds, work.now, _pauses(work, stored, clock))
    if seat == clock.seat:
        # The reminders of this turn are not sent again.
        timing.alarm = min(timing.alarm, Alarm.BANK_LOW)
