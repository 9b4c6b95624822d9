"""Submitting an action. Players, clocks, directors and the computer all do so here."""

import logging
from typing import TypeVar

from bot.analysis.refusals import AnalysisError
from bot.core.database.refusals import StorageError
from bot.core.outbox import WAIT_FOR_REPLY
from bot.core.work import Core, UnitOfWork, transaction
from bot.play import hooks, lookup, saving, timekeeping
from bot.play.model.actions import (
    Action,
    Actor,
    Begin,
    Computer,
    Participant,
)
from bot.play.model.views import MatchView, Update
from bot.play.step import TutorWarning, step

log = logging.getLogger(__name__)
A = TypeVar("A", bound=Action)


async def submit(
    core: Core,
    actor: Actor[A],
    match_id: int | None,
    version: int | None,
    action: A,
    *,
    tutored: bool = False,
) -> Update:
    """Do the action and all that follows by itself, the computer's reply included.

    With no `match_id` it is the match in a participant's channel. `version` is that of the board
    which the actor saw; a command, which has seen none, gives None.
    """
    try:
        update = await _submit(core, actor, match_id, version, action, tutored)
    except TutorWarning as asked:
        # The engine never runs inside a transaction.
        seen = asked.update.view
        if loss := await hooks.TUTOR.one(core)(core, seen, asked.event):
            raise TutorWarning(asked.update, asked.event, loss) from None
        update = await _submit(core, actor, seen.id, seen.match.version, action, False)
    return update if isinstance(actor, Computer) else await with_computers_reply(core, update)


async def with_computers_reply(core: Core, update: Update) -> Update:
    if not _computer_may_act(update.view):
        return update
    try:
        await core.jobs[saving.COMPUTER_JOB](update.view.id)
    except (AnalysisError, StorageError) as error:  # The action itself is stored, and counts.
        log.warning("Match %s: the computer could not play: %s", update.view.id, error)
    return await lookup.current(core, update.view.id)


def _computer_may_act(view: MatchView) -> bool:
    """Tell whether to ask the computer. Off turn too, as that is when it offers to resign."""
    return view.terms.level is not None and view.playing


@transaction
async def _submit(
    work: UnitOfWork,
    actor: Actor[A],
    match_id: int | None,
    version: int | None,
    action: A,
    tutored: bool,
) -> Update:
    channel_id = actor.channel_id if isinstance(actor, Participant) else None
    before = await lookup.find(work, match_id, channel_id, lock=True)
    stored = step(work, before, actor, action, version, tutored=tutored)
    if isinstance(actor, Computer):  # Its board goes with that of the play which it answers.
        waits = saving.board_waits(work, stored)
        post_at = (
            None if waits else min(max(stored.outbox.due or 0, work.now), work.now + WAIT_FOR_REPLY)
        )
        return await saving.save(work, stored, post_at=post_at)
    seat = stored.seat_of(actor.user_id) if isinstance(actor, Participant) else None
    if channel_id is None and stored.playing and seat == stored.match.state.decider:
        timekeeping.release(work, stored)  # The page that acted shows the turn going on.
    here = channel_id is not None and channel_id == stored.channel_id
    return await saving.save(work, stored, replying=here or isinstance(action, Begin))
