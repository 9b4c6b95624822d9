"""The one door: players, clocks, directors and the computer all change a match through here."""

import logging
from typing import TypeVar, assert_never

from bot.analysis.refusals import AnalysisError
from bot.core.database.refusals import StorageError
from bot.core.work import Core, UnitOfWork, transaction
from bot.engine.events import Event, Kind, Seat
from bot.play import deadlines, lookup, moves, pings, saving, starts, timekeeping, turns
from bot.play.model.actions import (
    Action,
    Actor,
    AddTime,
    AnswerOffer,
    Begin,
    CheckClock,
    ClaimWin,
    Computer,
    Decision,
    End,
    Finish,
    GiveTime,
    Move,
    OfferToResign,
    Participant,
    Ready,
    ResignMatch,
    Stop,
    TypedMove,
)
from bot.play.model.matches import COMPUTER, Ending
from bot.play.model.stored import StoredMatch
from bot.play.model.views import MatchView, Update
from bot.play.refusals import MatchRefusal, StaleError

log = logging.getLogger(__name__)
A = TypeVar("A", bound=Action)


class TutorWarning(Exception):
    """Nothing was done, as it would be a blunder. Submit it untutored to do it anyway."""

    def __init__(self, update: Update, event: Event, loss: float = 0) -> None:
        self.update, self.event, self.loss = update, event, loss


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
        if core.hooks.tutor and (loss := await core.hooks.tutor(seen, asked.event)):
            raise TutorWarning(asked.update, asked.event, loss) from None
        update = await _submit(core, actor, seen.id, seen.match.version, action, False)
    if isinstance(actor, Computer) or not _computer_may_act(update.view):
        return update
    try:
        await core.jobs[saving.COMPUTER_JOB](update.view.id)
    except (AnalysisError, StorageError) as error:  # The action itself is stored, and counts.
        log.warning("Match %s: the computer could not play: %s", update.view.id, error)
    return await lookup.current(core, update.view.id)


def _computer_may_act(view: MatchView) -> bool:
    """Off turn too, as that is when it offers to resign."""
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
    stored = await lookup.find(work, match_id, channel_id, lock=True)
    await apply(work, actor, stored, action, version, tutored=tutored)
    if isinstance(actor, Computer):  # Its board goes with that of the play which it answers.
        return await saving.save(work, stored, post_at=max(stored.outbox.due or 0, work.now))
    seat = stored.seat_of(actor.user_id) if isinstance(actor, Participant) else None
    if channel_id is None and stored.playing and seat == stored.match.state.decider:
        timekeeping.release(work, stored)  # The page that acted shows the turn going on.
    here = channel_id is not None and channel_id == stored.channel_id
    return await saving.save(work, stored, replying=here or isinstance(action, Begin))


async def apply(
    work: UnitOfWork,
    actor: Actor[A],
    stored: StoredMatch,
    action: A,
    version: int | None = None,
    *,
    tutored: bool = False,
) -> None:
    """`submit`, for a use case that has locked the match, and will save it."""
    if not isinstance(action, actor.may):
        raise TypeError(f"{type(actor).__name__} may not {type(action).__name__}")
    what: Action = action
    match what:
        case Begin():
            await starts.begin(work, stored, what.seed_message_id)
        case CheckClock():
            await deadlines.check_clock(work, stored)
        case End():
            await turns.end_match(work, stored, what.winner, what.ending)
        case AddTime():
            deadlines.add_time(work, stored, what.seat, what.seconds)
        case ResignMatch():
            seat = _enter(work, actor, stored, what, version)
            await turns.play(work, stored, Event(Kind.CONCEDE, seat), Ending.RESIGNED)
        case Finish():
            await turns.finish(work, stored, _enter(work, actor, stored, what, version))
        case Stop():
            await turns.play(
                work, stored, Event(Kind.STOP, _enter(work, actor, stored, what, version))
            )
        case Ready():
            starts.get_ready(work, stored, _enter(work, actor, stored, what, version))
        case ClaimWin():
            await deadlines.claim_win(work, stored, _enter(work, actor, stored, what, version))
        case GiveTime():
            deadlines.give_time(work, stored, _enter(work, actor, stored, what, version))
        case Decision() | Move() | TypedMove() | OfferToResign() | AnswerOffer():
            seat = _enter(work, actor, stored, what, version)
            event = moves.event_of(stored, seat, what)
            if tutored and _tutor_attends(stored, seat, what):
                raise TutorWarning(lookup.update_of(work, stored), event)
            await turns.play(work, stored, event)
        case _:
            assert_never(what)


def _tutor_attends(stored: StoredMatch, seat: Seat, action: Action) -> bool:
    judged = isinstance(action, Decision | Move | TypedMove)
    return judged and stored.players[seat].preferences.tutor and not stored.terms.serious


def _enter(
    work: UnitOfWork, actor: object, stored: StoredMatch, action: Action, version: int | None
) -> Seat:
    """The actor's seat."""
    if not isinstance(actor, Participant):
        if not stored.is_computer(COMPUTER):
            raise TypeError("The computer may not act for a person")
        lookup.require_current(work, stored, version)
        return COMPUTER
    who = Participant(actor.user_id) if isinstance(action, ResignMatch) else actor
    try:
        seat = lookup.seat_in(work, stored, who, version)
    except StaleError as stale:
        if isinstance(action, AnswerOffer):
            raise StaleError(stale.view, MatchRefusal.OFFER_LAPSED) from None
        raise
    pings.note_presence(work, stored, seat, on_page=actor.on_page)
    timekeeping.end_grace(work, stored, seat)
    stored.timing.touched |= {seat}
    if actor.channel_id is None:  # The page or private board that they act on has told them.
        stored.facts.lines_dropped -= {seat}
    return seat
