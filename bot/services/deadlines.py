"""What the passing of time does to a match, and what the players can do about it."""

from dataclasses import dataclass

from bot.competition.clocks import Alarm, Clock
from bot.engine.events import Seat
from bot.services import sessions, timekeeping
from bot.services.club import RefusedError, Work, transaction
from bot.services.sessions import Request
from bot.services.turns import end_match
from bot.storage.records import Ending, Session


@dataclass(frozen=True, slots=True)
class Tended:
    session: Session
    reminder: Alarm | None = None
    """Already marked as sent, so it can be lost but never comes twice."""


@transaction
async def tend(work: Work, match_id: int) -> Tended:
    """Do whatever has come due. Running it again does nothing more."""
    session = await sessions.by_id(work, match_id, lock=True)
    reminder = None if session.match.over else await _catch_up(work, session)
    await sessions.save(work, session)
    return Tended(session, reminder)


async def _catch_up(work: Work, session: Session) -> Alarm | None:
    timing, screen, seat = session.timing, session.screen, session.match.state.decider
    alarm = timekeeping.alarm_now(work, session)
    expired = timekeeping.expiry(work, session) <= work.now
    if alarm is Alarm.OUT_OF_TIME and (expired or session.terms.forfeits):
        await end_match(work, session, 1 - seat, Ending.TIME)
    elif expired:
        await end_match(work, session, None, Ending.ABANDONED)
    elif alarm > timing.alarm:
        timing.alarm = alarm
        if alarm is Alarm.OUT_OF_TIME:
            screen.board_owed, screen.ping, screen.ping_at = True, 1 - seat, None
        elif session.players[seat].preferences.reminders != "none":
            screen.ping = screen.ping_at = None
            return alarm
    if screen.ping_at is not None and screen.ping_at <= work.now and session.playing:
        screen.board_owed, screen.ping_at = True, None
    return None


async def _kept_waiting(work: Work, request: Request) -> tuple[Session, Seat, Clock]:
    session, seat = await sessions.enter(work, request)
    if seat == session.match.state.decider:
        raise RefusedError("That button is your opponent's. You can still move until they claim.")
    clock = session.timing.clock
    if clock is None or timekeeping.alarm_now(work, session) is not Alarm.OUT_OF_TIME:
        raise RefusedError("Your opponent still has time.")
    return session, seat, clock


@transaction
async def claim_win(work: Work, request: Request) -> Session:
    session, seat, _ = await _kept_waiting(work, request)
    await end_match(work, session, seat, Ending.TIME)
    session.screen.ping = 1 - seat
    await sessions.save(work, session)
    return session


@transaction
async def give_time(work: Work, request: Request) -> Session:
    """One more turn's time, from now."""
    session, seat, clock = await _kept_waiting(work, request)
    timekeeping.add_time(work, session, 1 - seat, clock.turn)
    session.screen.ping = 1 - seat if session.players[1 - seat].preferences.pings else None
    await sessions.save(work, session)
    return session
