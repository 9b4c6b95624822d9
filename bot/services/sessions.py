"""Finding, checking and saving the match that a request is about."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf

from bot.competition.clocks import Alarm
from bot.engine.events import Seat
from bot.services import timekeeping
from bot.services.club import RefusedError, Work, query, transaction
from bot.storage import jobs, matches
from bot.storage.records import Session

MATCH_JOB = "match"
"""A match has one job, due when anything about it next is."""
REDRAW_DELAY = 15


@dataclass(frozen=True, slots=True)
class Request:
    """Who asks, and about which match: a command names a channel, a button a match."""

    user_id: int
    channel_id: int
    match_id: int | None = None
    version: int | None = None


class StaleError(RefusedError):
    """A button of a board that has since moved on."""

    def __init__(self, session: Session) -> None:
        over = session.match.over
        super().__init__("That match is over." if over else "The match has moved on since then.")
        self.session = session


class GoneError(RefusedError):
    def __init__(self) -> None:
        super().__init__("That match is no longer stored.")


async def find(work: Work, request: Request, *, lock: bool) -> Session:
    if request.match_id is None:
        session = await matches.live_in(work.tx, request.channel_id, lock=lock)
        if session is None:
            raise RefusedError(
                "There is no match in this channel. "
                "Find yours with `/games`, or start one with `/challenge`."
            )
        return session
    return await by_id(work, request.match_id, lock=lock)


async def by_id(work: Work, match_id: int, *, lock: bool) -> Session:
    session = await matches.by_id(work.tx, match_id, lock=lock)
    if session is None:
        raise GoneError
    return session


def seat_in(session: Session, request: Request) -> Seat:
    """The asker's seat, if they have one and the match is where they saw it."""
    seat = session.seat_of(request.user_id)
    if seat is None:
        raise RefusedError(
            "You're not playing in this match. Watch with `/board`, or `/challenge` someone."
        )
    moved_on = request.version not in (None, session.match.version)
    if moved_on or session.match.over or request.channel_id != session.channel_id:
        raise StaleError(session)
    return seat


async def enter(work: Work, request: Request, *, lock: bool = True) -> tuple[Session, Seat]:
    """The match in play, with the asker's seat."""
    session = await find(work, request, lock=lock)
    seat = seat_in(session, request)
    require_begun(session)
    return session, seat


def require_begun(session: Session) -> None:
    if not session.match.game:
        raise RefusedError("This match has not begun yet.")


async def save(work: Work, session: Session, *, replying: bool = True) -> None:
    """Store the match and set its job.

    Whoever is `replying` posts what the channel is owed; the job does so if that reply is lost.
    """
    screen, timing = session.screen, session.timing
    screen.revision += 1
    owed = (
        session.unsealed
        or session.waits_for_computer
        or screen.refusal_owed
        or screen.board_owed
        or screen.offer_owed
        or screen.finals_owed
    )
    nowhere = timing.stranded or (session.match.over and session.channel_id is None)
    # A ruling with no channel to go to is sent to the players directly.
    deliverable = (owed and not nowhere) or screen.rulings_owed
    screen.redraw_at = work.now + REDRAW_DELAY * replying if deliverable else None
    alarms = timekeeping.alarms(work, session)
    session.deadline = alarms.get(Alarm.OUT_OF_TIME)
    waiting = session.playing and not timing.stranded
    session.waiting_for = session.players[session.match.state.decider].id if waiting else None
    await matches.save(work.tx, session)

    times = [screen.redraw_at]
    if not session.match.over:
        times += [time for alarm, time in alarms.items() if alarm > timing.alarm]
        times += [screen.ping_at, timekeeping.expiry(work, session)]
    due = min((time for time in times if time not in (None, inf)), default=None)
    await jobs.schedule(work.tx, MATCH_JOB, session.id, session.guild_id, due)


async def save_to_post_at(work: Work, session: Session, at: float) -> None:
    """For one of many, whose posts must not all go out at once."""
    await save(work, session)
    await jobs.schedule(work.tx, MATCH_JOB, session.id, session.guild_id, at)


@query
async def look(work: Work, request: Request) -> Session:
    """The match, for anyone to see."""
    session = await find(work, request, lock=False)
    require_begun(session)
    return session


@query
async def stored(work: Work, match_id: int) -> Session:
    return await by_id(work, match_id, lock=False)


@query
async def on_turn(work: Work, request: Request) -> Session:
    """The match, for the player who must act."""
    session, seat = await enter(work, request, lock=False)
    if seat != session.match.state.decider:
        raise RefusedError("It's not your turn.")
    return session


@transaction
async def hurry(work: Work, match_id: int) -> None:
    """Have the match's job post what is owed now, as no reply will."""
    await save(work, await by_id(work, match_id, lock=True), replying=False)
