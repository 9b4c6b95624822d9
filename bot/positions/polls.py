"""Putting a position to a channel, answering it, and closing it."""

from dataclasses import dataclass
from typing import Any

from bot.core.clock import DAY, HOUR
from bot.core.limits import Rate
from bot.core.outbox import WAIT_FOR_REPLY
from bot.core.places import Place
from bot.core.store import jobs
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.events import Event
from bot.engine.game import State
from bot.errors import RefusedError
from bot.formats.ids import whole_id
from bot.members.store import servers
from bot.play import channels
from bot.positions.model import POLL_JOB, Poll
from bot.positions.possible import require_choice
from bot.positions.refusals import PositionsRefusal
from bot.positions.store import polls
from bot.study import fair_play
from bot.study.tallies import Tally, action_of

OPEN_FOR = DAY
KEPT_FOR = 30 * DAY
"""After it has closed."""
MOST_OF_A_MEMBER = 3
MOST_IN_A_CHANNEL = 10
_ASKING = Rate(10, HOUR, PositionsRefusal.TOO_OFTEN)
_REDRAW_AFTER = 15
"""The last answer, so that a crowd's answers share an edit."""


@dataclass(frozen=True, slots=True)
class Count:
    """A poll with all its answers."""

    poll: Poll
    closed: bool
    tally: Tally

    @property
    def answers(self) -> int:
        return sum(count for _action, count in self.tally)


@dataclass(frozen=True, slots=True)
class Ballot:
    """A poll with one member's answer."""

    poll: Poll
    closed: bool
    action: str | None


async def ask(core: Core, place: Place, user_id: int, state: State, *, replying: bool) -> Poll:
    """Store the question. Its job posts it, unless the caller is `replying` with it."""
    if why_off := core.analyst.why_off:
        raise RefusedError(why_off)
    require_choice(state)
    await fair_play.require_open_to_all(core, place.guild_id, user_id, state)
    return await _add(core, place, user_id, whole_id(state), replying)


@transaction
async def _add(work: UnitOfWork, place: Place, user_id: int, position: str, replying: bool) -> Poll:
    guild_id, channel_id = place.guild_id, place.channel_id
    assert guild_id
    await channels.require_allowed(work, place)
    await work.tx.lock_server(guild_id)
    others = await polls.open_in(work.tx, guild_id, work.now)
    here = [other.position for other in others if other.channel_id == channel_id]
    if position in here:
        raise RefusedError(PositionsRefusal.ALREADY_ASKED)
    if sum(other.asker_id == user_id for other in others) >= MOST_OF_A_MEMBER:
        raise RefusedError(PositionsRefusal.TOO_MANY_OWN, count=MOST_OF_A_MEMBER)
    if len(here) >= MOST_IN_A_CHANNEL:
        raise RefusedError(PositionsRefusal.TOO_MANY_HERE, count=MOST_IN_A_CHANNEL)
    work.core.limits.spend(_ASKING, user_id)
    await servers.enrol(work.tx, guild_id)
    times = work.now, work.now + OPEN_FOR
    poll = Poll(0, guild_id, channel_id, place.parent_id, user_id, position, *times)
    await polls.add(work.tx, poll)
    await _set_job(work, poll, work.now + (WAIT_FOR_REPLY if replying else 0))
    return poll


async def _set_job(work: UnitOfWork, poll: Poll, due: float) -> None:
    await jobs.schedule(work.tx, POLL_JOB, poll.id, poll.guild_id, due)


def _is_closed(work: UnitOfWork, poll: Poll) -> bool:
    # The clock is read again, as a lock may have waited for the poll to be closed.
    return poll.closes_at <= work.core.clock()


def _next_redraw(work: UnitOfWork, poll: Poll) -> float:
    return min(poll.closes_at, work.now + _REDRAW_AFTER)


async def _ballot(work: UnitOfWork, poll_id: int, user_id: int, *, lock: bool = False) -> Ballot:
    if not (poll := await polls.by_id(work.tx, poll_id, lock=lock)):
        raise RefusedError(PositionsRefusal.GONE)
    return Ballot(poll, _is_closed(work, poll), await polls.answer_of(work.tx, poll_id, user_id))


ballot = query(_ballot)


@transaction
async def answer(work: UnitOfWork, poll_id: int, user_id: int, event: Event) -> Ballot:
    """Store an answer, in place of any before it. A late one changes nothing."""
    before = await _ballot(work, poll_id, user_id, lock=True)
    if before.closed:
        return before
    poll, action = before.poll, action_of(before.poll.state, event)
    await polls.save_answer(work.tx, poll, user_id, action)
    if not before.action:
        await _set_job(work, poll, _next_redraw(work, poll))
    return Ballot(poll, False, action)


async def reveal(core: Core, poll_id: int, user_id: int) -> None:
    """Close it now, for its asker. If the verdict could not be shown, it stays open."""
    poll = (await ballot(core, poll_id, user_id)).poll
    if poll.asker_id != user_id:
        raise RefusedError(PositionsRefusal.NOT_THE_ASKER, when=f"<t:{int(poll.closes_at)}:R>")
    if why_off := core.analyst.why_off:
        raise RefusedError(why_off)
    await fair_play.require_open_to_all(core, poll.guild_id, user_id, poll.state)
    await _close(core, poll_id)


@transaction
async def _close(work: UnitOfWork, poll_id: int) -> None:
    if (poll := await polls.by_id(work.tx, poll_id, lock=True)) and not _is_closed(work, poll):
        await polls.change(work.tx, poll_id, closes_at=work.now)
        await _set_job(work, poll, work.now)


async def _count(work: UnitOfWork, poll_id: int) -> Count | None:
    """Count the answers. The lock waits for one that is just in time."""
    if not (poll := await polls.by_id(work.tx, poll_id, lock=True)):
        return None
    return Count(poll, _is_closed(work, poll), await polls.tally(work.tx, poll_id))


count = transaction(_count)


@transaction
async def note_verdict(work: UnitOfWork, poll_id: int, message_id: int) -> None:
    await polls.change(work.tx, poll_id, verdict_id=message_id)


@transaction
async def note_shown(work: UnitOfWork, shown: Count) -> None:
    """Note what its message now shows, and set the job for the next change to it."""
    if not (present := await _count(work, shown.poll.id)):
        return
    poll = present.poll
    values = {"message_id": shown.poll.message_id, "withheld": shown.poll.withheld}
    await polls.change(work.tx, poll.id, **values)
    if not shown.closed:
        outdated = present.answers != shown.answers
        await _set_job(work, poll, _next_redraw(work, poll) if outdated else poll.closes_at)
    else:
        await _set_job(
            work, poll, poll.closes_at + KEPT_FOR if poll.verdict_id else work.now + HOUR
        )


@transaction
async def put_off(work: UnitOfWork, poll: Poll) -> None:
    await _set_job(work, poll, work.now + HOUR)


@transaction
async def delete(work: UnitOfWork, poll_id: int) -> None:
    await polls.delete(work.tx, poll_id)


async def export(work: UnitOfWork, user_id: int) -> dict[str, Any]:
    return await polls.of_user(work.tx, user_id)


async def erase(work: UnitOfWork, user_id: int) -> bool:
    return await polls.forget_some(work.tx, user_id)
