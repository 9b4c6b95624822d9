"""Storing a changed match, with what Discord is owed and when it is next due."""

from math import inf

from bot.core import outbox
from bot.core.store.jobs import JobKey, Shards
from bot.core.work import Core, Instant, UnitOfWork, query, transaction
from bot.play import hooks, lookup, pings, timekeeping
from bot.play.model.notices import ChannelLost, Final, Ruling
from bot.play.model.stored import StoredMatch
from bot.play.model.views import Change, Update
from bot.play.pings import OPEN_PAGES
from bot.play.store import matches

CLOCK_JOB = "match"
POST_MATCH_JOB = "post-match"
COMPUTER_JOB = "computer"
"""`submit` runs it at once. It is stored in case that fails."""

REDRAW_EVERY = 15
"""While the player on turn is in the browser, and the other is not."""
_COMPUTER_TRIES_AGAIN = 15
_JOBS_SET_AT_ONCE = 100


async def save(
    work: UnitOfWork, stored: StoredMatch, *, replying: bool = False, post_at: float | None = None
) -> Update:
    """Store it, and tell the listeners.

    Whoever is `replying` posts what Discord is owed; a job does so if that reply is lost.
    """
    events = stored.new_events
    if events and stored.match.over:
        for record in hooks.MATCH_ENDED.of(work.core):
            await record(work, stored)
    pings.spare_those_looking(work, stored)
    seat = stored.match.state.decider
    looks = seat in stored.board.on_page and OPEN_PAGES.one(work.core).is_looking(stored.id, seat)
    if looks and stored.playing:
        timekeeping.end_grace(work, stored, seat)
        timekeeping.release(work, stored)
    _set_dues(work, stored)
    await save_outbox(work, stored, work.now + outbox.WAIT_FOR_REPLY if replying else post_at)
    update = lookup.update_of(work, stored)
    earlier = work.changed.get(stored.id)
    told = earlier.events if isinstance(earlier, Change) else ()
    work.changed[stored.id] = Change(update.view, told + events)
    return update


def _set_dues(instant: Instant, stored: StoredMatch) -> None:
    stored.deadline = timekeeping.deadline(instant, stored)
    awaited = [stored.players[seat].id for seat in stored.awaited]
    stored.waiting_for = awaited[0] if len(awaited) == 1 else None
    alarms = timekeeping.alarms(instant, stored)
    times = [time for alarm, time in alarms.items() if alarm > stored.timing.alarm]
    due = inf if stored.match.over else min([*times, timekeeping.expiry(instant, stored)])
    stored.set_due(CLOCK_JOB, None if due == inf else due)
    again = instant.now + _COMPUTER_TRIES_AGAIN
    stored.set_due(COMPUTER_JOB, again if stored.waits_for_computer else None)


async def save_outbox(
    work: UnitOfWork, stored: StoredMatch, post_at: float | None = None, *, keep_job: bool = False
) -> None:
    """Store a match of which only Discord's side has changed."""
    if not keep_job:
        if _can_post(stored):
            due: float | None = post_at or _soonest_post(work, stored)
        else:
            due = stored.board.ping_at if stored.playing and not stored.outbox.given_up else None
        stored.outbox.due = due
        stored.set_due(POST_MATCH_JOB, due)
    await matches.save(work.tx, stored, work.now)


def _can_post(stored: StoredMatch) -> bool:
    owed = stored.outbox
    if owed.given_up or (stored.match.over and stored.channel_id is None):
        return bool(owed.direct)
    return owed.owes or stored.awaits_hash


def board_waits(instant: Instant, stored: StoredMatch) -> bool:
    """Tell whether Discord's board can wait, as all who play are in the browser."""
    owed = stored.outbox
    urgent = any(isinstance(one, Final | Ruling | ChannelLost) for one in owed.notices)
    settled = stored.playing and owed.message_id is not None and not stored.awaits_hash
    return settled and not urgent and pings.all_on_page(instant, stored)


def _soonest_post(instant: Instant, stored: StoredMatch) -> float:
    board, due = stored.board, stored.outbox.due
    if board_waits(instant, stored):
        return pings.on_page_until(stored)
    if stored.waits_for_computer:  # So that one board shows both turns.
        wait = instant.now + outbox.WAIT_FOR_REPLY
        return min(due, wait) if due and due > instant.now else wait
    # Whoever plays in Discord is not kept waiting, and neither is the start of a match.
    if stored.playing and stored.match.state.decider in board.on_page:
        return max(instant.now, board.drawn_at + REDRAW_EVERY)
    return instant.now


async def set_due_jobs(core: Core, shards: Shards, ahead: int) -> dict[JobKey, float]:
    """Set the jobs of the matches that have come due, and return when the next ones will."""
    dues = await _next_dues(core, shards, ahead)
    if min(dues.values(), default=inf) > core.clock():
        return dues
    await _set_due_jobs(core, shards)
    return await _next_dues(core, shards, ahead)


@query
async def _next_dues(work: UnitOfWork, shards: Shards, most: int) -> dict[JobKey, float]:
    return await matches.next_dues(work.tx, shards, most)


@transaction
async def _set_due_jobs(work: UnitOfWork, shards: Shards) -> None:
    await matches.set_due_jobs(work.tx, shards, work.now, _JOBS_SET_AT_ONCE)
