"""A player's action on the board, as the event that the rules are to apply."""

from bot.core.work import Core
from bot.engine import parse_play
from bot.engine.draft import Draft, Tap, whole_play
from bot.engine.events import Event, Kind, Seat
from bot.engine.game import RuleError
from bot.engine.plays import Play
from bot.engine.refusals import RuleRefusal
from bot.engine.suggest import suggest_plays
from bot.errors import RefusedError
from bot.play import lookup
from bot.play.model.actions import (
    AnswerOffer,
    BoardAction,
    Move,
    OfferToResign,
    Participant,
    TypedMove,
)
from bot.play.model.matches import PublicMatch
from bot.play.refusals import MatchRefusal
from bot.time_limits import in_thread


def event_of(stored: PublicMatch, seat: Seat, action: BoardAction | TypedMove) -> Event:
    """A roll comes without its dice."""
    lookup.require_begun(stored)
    match = stored.match
    if isinstance(action, Move):
        draft = draft_of(stored, seat, (action.steps,))
        play = whole_play(match.state.plays, draft.position, draft.dice, action.steps) or draft.play
        if play is None:
            raise RefusedError(MatchRefusal.DIE_LEFT)
        return Event(Kind.MOVE, seat, steps=play.steps)
    if isinstance(action, TypedMove):
        draft = draft_of(stored, seat)
        play = parse_play(action.text, draft.position, draft.dice)
        return Event(Kind.MOVE, seat, steps=play.steps)
    if isinstance(action, OfferToResign):
        return Event(Kind.OFFER, seat, win=min(action.win, match.state.worst_loss(seat)))
    if isinstance(action, AnswerOffer):
        if match.offer and match.offer.seat != action.offered_by:
            raise RuleError(RuleRefusal.OFFER_LAPSED)
        offer = match.offer_to(seat)
        if not action.accept:
            return Event(Kind.REFUSE, seat)
        return Event(Kind.RESIGN, offer.seat, win=offer.win)
    return Event(Kind(action), seat)


def draft_of(stored: PublicMatch, seat: Seat, taps: tuple[Tap, ...] = ()) -> Draft:
    state = stored.match.state
    state.expect(seat, Kind.MOVE)
    assert state.dice
    return Draft(state.position, state.dice, taps)


async def suggestions(core: Core, who: Participant, text: str) -> list[Play]:
    view = (await lookup.on_turn(core, who)).view
    draft = draft_of(view, view.match.state.decider)
    # A small double can take a tenth of a second.
    return await in_thread(suggest_plays, text, draft.position, draft.dice)
