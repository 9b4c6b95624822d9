"""A match's clock against the calendar: outages, vacations, and when it next needs attention."""

from math import inf

from bot.competition.clocks import DAY, HOUR, MINUTE, Alarm, Clock, Pace, Pause, counted, time_after
from bot.engine.events import Seat
from bot.model.matches import StoredMatch
from bot.services.core import UnitOfWork

UNTOUCHED_DAYS = 60
WAIT_FOR_LIVE = HOUR
"""How long the players of a live match have to come to the board."""
_STILL_READY = 10 * MINUTE
_STILL_LOOKING = MINUTE


def _outages_and_vacations(
    work: UnitOfWork, stored: StoredMatch
) -> tuple[list[Pause], list[Pause]]:
    clock = stored.timing.clock
    if clock is None or clock.since is None:
        return [], []
    vacations = () if stored.terms.pace is Pace.LIVE else stored.players[clock.seat].vacations
    return work.core.uptime.pauses(stored.guild_id, clock.since, work.now), list(vacations)


def _pauses(work: UnitOfWork, stored: StoredMatch) -> list[Pause]:
    outages, vacations = _outages_and_vacations(work, stored)
    return outages + vacations


def alarms(work: UnitOfWork, stored: StoredMatch) -> dict[Alarm, float]:
    clock = stored.timing.clock
    return clock.alarms(_pauses(work, stored)) if clock else {}


def alarm_now(work: UnitOfWork, stored: StoredMatch) -> Alarm:
    """The last alarm that this turn has reached."""
    passed = (alarm for alarm, time in alarms(work, stored).items() if time <= work.now)
    return max(passed, default=Alarm.NONE)


def expiry(work: UnitOfWork, stored: StoredMatch) -> float:
    """When the match ends if nobody touches it. One with an occasion has that one's deadline."""
    if stored.terms.occasion:
        return inf
    patience = WAIT_FOR_LIVE if stored.timing.unready else UNTOUCHED_DAYS * DAY
    outages = work.core.uptime.pauses(stored.guild_id, stored.touched_at, work.now)
    return time_after(stored.touched_at, patience, outages)


def time_used(work: UnitOfWork, stored: StoredMatch) -> tuple[float, float]:
    """Each seat's time over the whole match, this turn included."""
    clock = _with_wait_for_ready(work, stored)
    return (
        clock.passed_to(0, work.now, *_outages_and_vacations(work, stored)).used
        if clock
        else (0, 0)
    )


def _with_wait_for_ready(work: UnitOfWork, stored: StoredMatch) -> Clock | None:
    """To keep a ready opponent waiting is to use time, or a late tap would win at a deadline."""
    timing = stored.timing
    if timing.clock is None or (since := timing.waiting_since) is None:
        return timing.clock
    outages = work.core.uptime.pauses(stored.guild_id, since, work.now)
    return timing.clock.charged(min(timing.unready), counted(since, work.now, outages))


def get_ready(work: UnitOfWork, stored: StoredMatch, seat: Seat) -> None:
    """Where a clock forfeits by itself, an opponent who tapped long ago is asked again."""
    timing, other = stored.timing, 1 - seat
    since = timing.ready_at[other]
    stop_clock(work, stored)
    timing.unready -= {seat}
    timing.ready_at = (since, work.now) if seat else (work.now, since)
    if stored.terms.forfeits and since and work.now - since > _STILL_READY:
        timing.unready, stored.screen.ping = frozenset({other}), other
    start_clock(work, stored)


def begin_turn(work: UnitOfWork, stored: StoredMatch) -> None:
    """Pass the clock to whoever must act now, and owe them a ping."""
    timing, screen, seat = stored.timing, stored.screen, stored.match.state.decider
    if timing.clock:
        timing.clock = timing.clock.passed_to(seat, work.now, *_outages_and_vacations(work, stored))
    timing.alarm = Alarm.NONE
    start_clock(work, stored)
    looking = work.now - timing.acted_at[seat] < _STILL_LOOKING
    # The computer answers at once, so whoever plays it knows that it is their turn again.
    wanted = stored.players[seat].preferences.pings and not (stored.terms.level and looking)
    screen.ping = seat if wanted else None
    screen.ping_at = work.now + _STILL_LOOKING if wanted and looking else None


def acted(work: UnitOfWork, stored: StoredMatch, seat: Seat) -> None:
    """The player is here, so needs no ping."""
    times = list(stored.timing.acted_at)
    times[seat] = work.now
    stored.timing.acted_at = times[0], times[1]
    if stored.guild_id is None:
        # Direct messages have no /resume, and hearing from the player is the only sign of life.
        stored.timing.stranded = False
    if stored.screen.ping == seat:
        stored.screen.ping = stored.screen.ping_at = None
    if seat == stored.match.state.decider:
        start_clock(work, stored)


def start_clock(work: UnitOfWork, stored: StoredMatch, grace: float = 0) -> None:
    timing = stored.timing
    if timing.clock and stored.playing and not timing.stranded:
        timing.clock = timing.clock.started(work.now + grace)
    elif len(timing.unready) == 1 and not timing.stranded:
        timing.waiting_since = timing.waiting_since or work.now


def stop_clock(work: UnitOfWork, stored: StoredMatch) -> None:
    if clock := _with_wait_for_ready(work, stored):
        stored.timing.clock = clock.stopped(work.now, _pauses(work, stored))
    stored.timing.waiting_since = None


def add_time(work: UnitOfWork, stored: StoredMatch, seat: Seat, seconds: float) -> None:
    timing = stored.timing
    assert timing.clock
    timing.clock = timing.clock.extended(seat, seconds, work.now, _pauses(work, stored))
    if seat == timing.clock.seat:
        # The reminders of this turn are not sent again.
        timing.alarm = min(timing.alarm, Alarm.BANK_LOW)
    stored.touched_at = work.now
    stored.screen.board_owed = True
