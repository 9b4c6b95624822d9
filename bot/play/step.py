"""What an action does to a match. Nothing here reads or writes the database."""

from typing import TypeVar, assert_never

from bot.core.work import Instant
from bot.engine.events import Event, Kind, Seat
from bot.play import deadlines, lookup, moves, pings, starts, timekeeping, turns
from bot.play.model.actions import (
    Action,
    Actor,
    AddTime,
    AnswerOffer,
    Begin,
    CheckClock,
    ClaimWin,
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
    Team,
    TypedMove,
)
from bot.play.model.matches import COMPUTER, Ending
from bot.play.model.stored import StoredMatch
from bot.play.model.views import Update
from bot.play.refusals import MatchRefusal, StaleError

A = TypeVar("A", bound=Action)


class TutorWarning(Exception):
    """Nothing was done, as it would be a blunder. Submit it untutored to do it anyway."""

    def __init__(self, update: Update, event: Event, loss: float = 0) -> None:
        self.update, self.event, self.loss = update, event, loss


def step(
    instant: Instant,
    before: StoredMatch,
    actor: Actor[A],
    action: A,
    version: int | None = None,
    *,
    tutored: bool = False,
) -> StoredMatch:
    """Return the match after the action and all that follows by itself. `before` is unchanged.

    It has its new events, its clock as it now stands, and what Discord is owed.
    """
    stored = before.copy()
    if not isinstance(action, actor.may):
        raise TypeError(f"{type(actor).__name__} may not {type(action).__name__}")
    what: Action = action
    match what:
        case Begin():
            starts.begin(instant, stored, what.seed_message_id)
        case CheckClock():
            deadlines.check_clock(instant, stored)
        case End():
            turns.end_match(instant, stored, what.winner, what.ending)
        case AddTime():
            deadlines.add_time(instant, stored, what.seat, what.seconds)
        case ResignMatch():
            seat = _enter(instant, actor, stored, what, version)
            turns.play(instant, stored, Event(Kind.CONCEDE, seat), Ending.RESIGNED)
        case Finish():
            turns.finish(instant, stored, _enter(instant, actor, stored, what, version))
        case Stop():
            turns.play(
                instant, stored, Event(Kind.STOP, _enter(instant, actor, stored, what, version))
            )
        case Ready():
            starts.get_ready(instant, stored, _enter(instant, actor, stored, what, version))
        case ClaimWin():
            deadlines.claim_win(instant, stored, _enter(instant, actor, stored, what, version))
        case GiveTime():
            deadlines.give_time(instant, stored, _enter(instant, actor, stored, what, version))
        case Decision() | Move() | TypedMove() | OfferToResign() | AnswerOffer():
            seat = _enter(instant, actor, stored, what, version)
            event = moves.event_of(stored, seat, what)
            if tutored and _tutor_attends(stored, seat, what):
                raise TutorWarning(lookup.update_of(instant, stored), event)
            turns.play(instant, stored, event)
        case _:
            assert_never(what)
    return stored


def _tutor_attends(stored: StoredMatch, seat: Seat, action: Action) -> bool:
    judged = isinstance(action, Decision | Move | TypedMove)
    wanted = stored.players[seat].preferences.tutor or seat in stored.facts.tutored
    return judged and wanted and not stored.terms.serious


def _enter(
    instant: Instant, actor: object, stored: StoredMatch, action: Action, version: int | None
) -> Seat:
    """The actor's seat."""
    if isinstance(actor, Team):
        if not stored.terms.team or stored.is_computer(actor.seat):
            raise TypeError("A team may act only in its own seat")
        lookup.require_current(instant, stored, version)
        return actor.seat
    if not isinstance(actor, Participant):
        if not stored.is_computer(COMPUTER):
            raise TypeError("The computer may not act for a person")
        lookup.require_current(instant, stored, version)
        return COMPUTER
    who = Participant(actor.user_id) if isinstance(action, ResignMatch) else actor
    try:
        seat = lookup.seat_in(instant, stored, who, version)
    except StaleError as stale:
        if isinstance(action, AnswerOffer):
            raise StaleError(stale.view, MatchRefusal.OFFER_LAPSED) from None
        raise
    pings.note_presence(instant, stored, seat, on_page=actor.on_page)
    timekeeping.end_grace(instant, stored, seat)
    stored.timing.touched |= {seat}
    if actor.channel_id is None:  # The page or private board that they act on has told them.
        stored.facts.lines_dropped -= {seat}
    return seat
