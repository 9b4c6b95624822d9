"""What the passing of time does to a match, and what the players can do about it."""

from dataclasses import dataclass

from bot.competition.clocks import Alarm, Clock
from bot.engine.events import Seat
from bot.errors import RefusedError
from bot.model.matches import Ending, StoredMatch
from bot.services.core import UnitOfWork, transaction
from bot.services.play import sessions, timekeeping
from bot.services.play.sessions import Request
from bot.services.play.turns import end_match


@dataclass(frozen=True, slots=True)
class Tended:
    stored: StoredMatch
    reminder: Alarm | None = None
    """Already marked as sent, so it can be lost but never comes twice."""


@transaction
async def tend(work: UnitOfWork, match_id: int) -> Tended:
    """Do whatever has come due. Running it again does nothing more."""
    stored = await sessions.by_id(work, match_id, lock=True)
    reminder = None if stored.match.over else await _catch_up(work, stored)
    await sessions.save(work, stored)
    return Tended(stored, reminder)


async def _catch_up(work: UnitOfWork, stored: StoredMatch) -> Alarm | None:
    timing, screen, seat = stored.timing, stored.screen, stored.match.state.decider
    alarm = timekeeping.alarm_now(work, stored)
    expired = timekeeping.expiry(work, stored) <= work.now
    if alarm is Alarm.OUT_OF_TIME and (expired or stored.terms.forfeits):
        await end_match(work, stored, 1 - seat, Ending.TIME)
    elif expired:
        await end_match(work, stored, None, Ending.ABANDONED)
    elif alarm > timing.alarm:
        timing.alarm = alarm
        if alarm is Alarm.OUT_OF_TIME:
            screen.board_owed, screen.ping, screen.ping_at = True, 1 - seat, None
        elif stored.players[seat].preferences.reminders != "none":
            screen.ping = screen.ping_at = None
            return alarm
    if screen.ping_at is not None and screen.ping_at <= work.now and stored.playing:
        screen.board_owed, screen.ping_at = True, None
    return None


async def _kept_waiting(work: UnitOfWork, request: Request) -> tuple[StoredMatch, Seat, Clock]:
    stored, seat = await sessions.enter(work, request)
    if seat == stored.match.state.decider:
        raise RefusedError("That button is your opponent's. You can still move until they claim.")
    clock = stored.timing.clock
    if clock is None or timekeeping.alarm_now(work, stored) is not Alarm.OUT_OF_TIME:
        raise RefusedError("Your opponent still has time.")
    return stored, seat, clock


@transaction
async def claim_win(work: UnitOfWork, request: Request) -> StoredMatch:
    stored, seat, _ = await _kept_waiting(work, request)
    await end_match(work, stored, seat, Ending.TIME)
    stored.screen.ping = 1 - seat
    await sessions.save(work, stored)
    return stored


@transaction
async def give_time(work: UnitOfWork, request: Request) -> StoredMatch:
    """One more turn's time, from now."""
    stored, seat, clock = await _kept_waiting(work, request)
    timekeeping.add_time(work, stored, 1 - seat, clock.turn)
    stored.screen.ping = 1 - seat if stored.players[1 - seat].preferences.pings else None
    await sessions.save(work, stored)
    return stored
