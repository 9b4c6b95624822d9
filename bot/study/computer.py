"""The computer as an opponent. It sees only the view, and submits as players do."""

from contextlib import suppress
from dataclasses import replace

from bot.analysis.levels import Level
from bot.core.work import Core
from bot.engine.events import Kind
from bot.errors import BackgammonError
from bot.play import lookup
from bot.play.model.actions import AnswerOffer, BoardAction, Computer, Decision, Move, OfferToResign
from bot.play.model.matches import COMPUTER
from bot.play.model.views import MatchView
from bot.play.refusals import GoneError
from bot.play.submitting import submit


async def play(core: Core, match_id: int) -> None:
    """Do all that the computer has to do now. The engine runs outside any transaction."""
    with suppress(GoneError):
        view = await lookup.view(core, match_id)
        while action := await _decide(core, view):
            try:
                view = (await submit(core, Computer(), match_id, view.match.version, action)).view
            except BackgammonError:
                seen, view = view, await lookup.view(core, match_id)
                if view.event_count == seen.event_count:  # Otherwise it thought too long.
                    raise


async def _decide(core: Core, view: MatchView) -> BoardAction | None:
    match, analyst = view.match, core.analyst
    if view.terms.level is None or not view.playing or view.awaits_hash:
        return None
    state, offer = match.state, match.offer
    if offer and offer.seat != COMPUTER:
        return AnswerOffer(offer.seat, await analyst.accepts(state, offer))
    if state.decider == COMPUTER:
        event = await analyst.decide(state, Level(view.terms.level))
        return Move(event.steps) if event.kind is Kind.MOVE else Decision(event.kind)
    if view.facts.offered_in_game == match.game or state.doubled or view.terms.team:
        return None
    # It offers off turn, since its own next action would make the offer lapse. What is lost with
    # the roll is lost without it too.
    on_roll = replace(state, position=state.side(COMPUTER), turn=COMPUTER, dice=None)
    win = await analyst.resignation(on_roll)
    return OfferToResign(win) if win else None
