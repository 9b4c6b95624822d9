"""Storing a changed match, and setting its jobs."""

from math import inf

from bot.core import outbox
from bot.core.owed import Owner
from bot.core.store import jobs, outboxes
from bot.core.work import UnitOfWork
from bot.play import lookup, pings, timekeeping
from bot.play.model.stored import StoredMatch
from bot.play.model.views import Update
from bot.play.store import matches

CLOCK_JOB = "match"
COMPUTER_JOB = "computer"
"""The door runs it at once. It is stored in case that fails."""
REDRAW_EVERY = 15
"""While play goes on in the browser."""
_COMPUTER_TRIES_AGAIN = 15


async def save(
    work: UnitOfWork, stored: StoredMatch, *, replying: bool = False, post_at: float | None = None
) -> Update:
    """Whoever is `replying` posts what Discord is owed; a job does so if that reply is lost."""
    timing, subject = stored.timing, (stored.id, stored.guild_id)
    stored.deadline = timekeeping.deadline(work, stored)
    awaited = [stored.players[seat].id for seat in stored.awaited]
    stored.waiting_for = awaited[0] if len(awaited) == 1 else None
    await matches.save(work.tx, stored)
    pings.spare_those_looking(work, stored)

    times = [time for one, time in timekeeping.alarms(work, stored).items() if one > timing.alarm]
    due = inf if stored.match.over else min([*times, timekeeping.expiry(work, stored)])
    # Posting the board is about to set it, and a check that comes too soon only sets it anew.
    if not (replying and timing.unshown and stored.playing):
        await jobs.schedule(work.tx, CLOCK_JOB, *subject, None if due == inf else due)
    if stored.terms.level:
        again = work.now + _COMPUTER_TRIES_AGAIN if stored.waits_for_computer else None
        await jobs.schedule(work.tx, COMPUTER_JOB, *subject, again)

    await save_outbox(work, stored, work.now + outbox.WAIT_FOR_REPLY if replying else post_at)
    work.changed.add(stored.id)
    return lookup.update_of(work, stored)


async def save_outbox(
    work: UnitOfWork, stored: StoredMatch, post_at: float | None = None, *, keep_job: bool = False
) -> None:
    """Enough, if only Discord's side has changed."""
    subject = stored.id, stored.guild_id
    if keep_job:
        await outboxes.save(work.tx, Owner.MATCH, stored.id, stored.outbox, stored.board)
        return
    if _can_post(stored):
        due: float | None = post_at or _soonest_post(work, stored)
    else:
        due = stored.board.ping_at if stored.playing and not stored.outbox.given_up else None
    await outbox.save(work, Owner.MATCH, *subject, stored.outbox, due, stored.board)


def _can_post(stored: StoredMatch) -> bool:
    owed = stored.outbox
    if owed.given_up or (stored.match.over and stored.channel_id is None):
        return bool(owed.direct)
    return owed.owes or stored.awaits_hash


def _soonest_post(work: UnitOfWork, stored: StoredMatch) -> float:
    board, due = stored.board, stored.outbox.due
    if stored.waits_for_computer:  # So that one board shows both turns.
        return due if due and due > work.now else work.now + outbox.WAIT_FOR_REPLY
    # Whoever plays in Discord is not kept waiting, and neither is the start of a match.
    if stored.playing and stored.match.state.decider in board.on_page:
        return max(work.now, board.drawn_at + REDRAW_EVERY)
    return work.now
