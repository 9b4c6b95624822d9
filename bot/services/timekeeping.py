"""A match's clock against the calendar: outages, vacations, and when it next needs attention."""

from math import inf

from bot.competition.clocks import DAY, HOUR, MINUTE, Alarm, Clock, Pace, Pause, counted, time_after
from bot.engine.events import Seat
from bot.services.club import Work
from bot.storage.records import Session

UNTOUCHED_DAYS = 60
WAIT_FOR_LIVE = HOUR
"""How long the players of a live match have to come to the board."""
_STILL_READY = 10 * MINUTE
_STILL_LOOKING = MINUTE


def _outages_and_vacations(work: Work, session: Session) -> tuple[list[Pause], list[Pause]]:
    clock = session.timing.clock
    if clock is None or clock.since is None:
        return [], []
    vacations = () if session.terms.pace is Pace.LIVE else session.players[clock.seat].vacations
    return work.club.uptime.pauses(session.guild_id, clock.since, work.now), list(vacations)


def _pauses(work: Work, session: Session) -> list[Pause]:
    outages, vacations = _outages_and_vacations(work, session)
    return outages + vacations


def alarms(work: Work, session: Session) -> dict[Alarm, float]:
    clock = session.timing.clock
    return clock.alarms(_pauses(work, session)) if clock else {}


def alarm_now(work: Work, session: Session) -> Alarm:
    """The last alarm that this turn has reached."""
    passed = (alarm for alarm, time in alarms(work, session).items() if time <= work.now)
    return max(passed, default=Alarm.NONE)


def expiry(work: Work, session: Session) -> float:
    """When the match ends if nobody touches it. One with an occasion has that one's deadline."""
    if session.terms.occasion:
        return inf
    patience = WAIT_FOR_LIVE if session.timing.unready else UNTOUCHED_DAYS * DAY
    outages = work.club.uptime.pauses(session.guild_id, session.touched_at, work.now)
    return time_after(session.touched_at, patience, outages)


def time_used(work: Work, session: Session) -> tuple[float, float]:
    """Each seat's time over the whole match, this turn included."""
    clock = _with_wait_for_ready(work, session)
    return (
        clock.passed_to(0, work.now, *_outages_and_vacations(work, session)).used
        if clock
        else (0, 0)
    )


def _with_wait_for_ready(work: Work, session: Session) -> Clock | None:
    """To keep a ready opponent waiting is to use time, or a late tap would win at a deadline."""
    timing = session.timing
    if timing.clock is None or (since := timing.waiting_since) is None:
        return timing.clock
    outages = work.club.uptime.pauses(session.guild_id, since, work.now)
    return timing.clock.charged(min(timing.unready), counted(since, work.now, outages))


def get_ready(work: Work, session: Session, seat: Seat) -> None:
    """Where a clock forfeits by itself, an opponent who tapped long ago is asked again."""
    timing, other = session.timing, 1 - seat
    since = timing.ready_at[other]
    stop_clock(work, session)
    timing.unready -= {seat}
    timing.ready_at = (since, work.now) if seat else (work.now, since)
    if session.terms.forfeits and since and work.now - since > _STILL_READY:
        timing.unready, session.screen.ping = frozenset({other}), other
    start_clock(work, session)


def begin_turn(work: Work, session: Session) -> None:
    """Pass the clock to whoever must act now, and owe them a ping."""
    timing, screen, seat = session.timing, session.screen, session.match.state.decider
    if timing.clock:
        timing.clock = timing.clock.passed_to(
            seat, work.now, *_outages_and_vacations(work, session)
        )
    timing.alarm = Alarm.NONE
    start_clock(work, session)
    looking = work.now - timing.acted_at[seat] < _STILL_LOOKING
    # The computer answers at once, so whoever plays it knows that it is their turn again.
    wanted = session.players[seat].preferences.pings and not (session.terms.level and looking)
    screen.ping = seat if wanted else None
    screen.ping_at = work.now + _STILL_LOOKING if wanted and looking else None


def acted(work: Work, session: Session, seat: Seat) -> None:
    """The player is here, so needs no ping."""
    times = list(session.timing.acted_at)
    times[seat] = work.now
    session.timing.acted_at = times[0], times[1]
    if session.guild_id is None:
        # Direct messages have no /resume, and hearing from the player is the only sign of life.
        session.timing.stranded = False
    if session.screen.ping == seat:
        session.screen.ping = session.screen.ping_at = None
    if seat == session.match.state.decider:
        start_clock(work, session)


def start_clock(work: Work, session: Session, grace: float = 0) -> None:
    timing = session.timing
    if timing.clock and session.playing and not timing.stranded:
        timing.clock = timing.clock.started(work.now + grace)
    elif len(timing.unready) == 1 and not timing.stranded:
        timing.waiting_since = timing.waiting_since or work.now


def stop_clock(work: Work, session: Session) -> None:
    if clock := _with_wait_for_ready(work, session):
        session.timing.clock = clock.stopped(work.now, _pauses(work, session))
    session.timing.waiting_since = None


def add_time(work: Work, session: Session, seat: Seat, seconds: float) -> None:
    timing = session.timing
    assert timing.clock
    timing.clock = timing.clock.extended(seat, seconds, work.now, _pauses(work, session))
    if seat == timing.clock.seat:
        # The reminders of this turn are not sent again.
        timing.alarm = min(timing.alarm, Alarm.BANK_LOW)
    session.touched_at = work.now
    session.screen.board_owed = True
