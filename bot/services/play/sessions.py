"""Finding, checking and saving the match that a request is about."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf

from bot.competition.clocks import Alarm
from bot.engine.events import Seat
from bot.errors import RefusedError
from bot.model.matches import StoredMatch
from bot.services.core import UnitOfWork, query, transaction
from bot.services.play import timekeeping
from bot.storage import jobs, matches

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

    def __init__(self, stored: StoredMatch) -> None:
        over = stored.match.over
        super().__init__("That match is over." if over else "The match has moved on since then.")
        self.session = stored


class GoneError(RefusedError):
    def __init__(self) -> None:
        super().__init__("That match is no longer stored.")


async def find(work: UnitOfWork, request: Request, *, lock: bool) -> StoredMatch:
    if request.match_id is None:
        stored = await matches.live_in(work.tx, request.channel_id, lock=lock)
        if stored is None:
            raise RefusedError(
                "There is no match in this channel. "
                "Find yours with `/games`, or start one with `/challenge`."
            )
        return stored
    return await by_id(work, request.match_id, lock=lock)


async def by_id(work: UnitOfWork, match_id: int, *, lock: bool) -> StoredMatch:
    stored = await matches.by_id(work.tx, match_id, lock=lock)
    if stored is None:
        raise GoneError
    return stored


def seat_in(stored: StoredMatch, request: Request) -> Seat:
    """The asker's seat, if they have one and the match is where they saw it."""
    seat = stored.seat_of(request.user_id)
    if seat is None:
        raise RefusedError(
            "You're not playing in this match. Watch with `/board`, or `/challenge` someone."
        )
    moved_on = request.version not in (None, stored.match.version)
    if moved_on or stored.match.over or request.channel_id != stored.channel_id:
        raise StaleError(stored)
    return seat


async def enter(
    work: UnitOfWork, request: Request, *, lock: bool = True
) -> tuple[StoredMatch, Seat]:
    """The match in play, with the asker's seat."""
    stored = await find(work, request, lock=lock)
    seat = seat_in(stored, request)
    require_begun(stored)
    return stored, seat


def require_begun(stored: StoredMatch) -> None:
    if not stored.match.game:
        raise RefusedError("This match has not begun yet.")


async def save(work: UnitOfWork, stored: StoredMatch, *, replying: bool = True) -> None:
    """Store the match and set its job.

    Whoever is `replying` posts what the channel is owed; the job does so if that reply is lost.
    """
    screen, timing = stored.screen, stored.timing
    screen.revision += 1
    owed = (
        stored.unsealed
        or stored.waits_for_computer
        or screen.refusal_owed
        or screen.board_owed
        or screen.offer_owed
        or screen.finals_owed
    )
    nowhere = timing.stranded or (stored.match.over and stored.channel_id is None)
    # A ruling with no channel to go to is sent to the players directly.
    deliverable = (owed and not nowhere) or screen.rulings_owed
    screen.redraw_at = work.now + REDRAW_DELAY * replying if deliverable else None
    alarms = timekeeping.alarms(work, stored)
    stored.deadline = alarms.get(Alarm.OUT_OF_TIME)
    waiting = stored.playing and not timing.stranded
    stored.waiting_for = stored.players[stored.match.state.decider].id if waiting else None
    await matches.save(work.tx, stored)

    times = [screen.redraw_at]
    if not stored.match.over:
        times += [time for alarm, time in alarms.items() if alarm > timing.alarm]
        times += [screen.ping_at, timekeeping.expiry(work, stored)]
    due = min((time for time in times if time not in (None, inf)), default=None)
    await jobs.schedule(work.tx, MATCH_JOB, stored.id, stored.guild_id, due)


async def save_to_post_at(work: UnitOfWork, stored: StoredMatch, at: float) -> None:
    """For one of many, whose posts must not all go out at once."""
    await save(work, stored)
    await jobs.schedule(work.tx, MATCH_JOB, stored.id, stored.guild_id, at)


@query
async def look(work: UnitOfWork, request: Request) -> StoredMatch:
    """The match, for anyone to see."""
    stored = await find(work, request, lock=False)
    require_begun(stored)
    return stored


@query
async def stored(work: UnitOfWork, match_id: int) -> StoredMatch:
    return await by_id(work, match_id, lock=False)


@query
async def on_turn(work: UnitOfWork, request: Request) -> StoredMatch:
    """The match, for the player who must act."""
    stored, seat = await enter(work, request, lock=False)
    if seat != stored.match.state.decider:
        raise RefusedError("It's not your turn.")
    return stored


@transaction
async def hurry(work: UnitOfWork, match_id: int) -> None:
    """Have the match's job post what is owed now, as no reply will."""
    await save(work, await by_id(work, match_id, lock=True), replying=False)
