"""What the page asks of a viewer, and the buttons that it gives them."""

from functools import lru_cache

from bot.engine.dice import roll_name
from bot.engine.events import Event, Seat, Win
from bot.engine.game import State
from bot.engine.plays import notation
from bot.engine.spelling import in_own_words
from bot.language import N_, _, say, spoken
from bot.play.model.matches import May
from bot.play.model.views import MatchView
from bot.play.pages.addresses import path_of
from bot.play.pages.boards import Json
from bot.play.pages.messages import Do, Message
from bot.play.watching import Watched
from bot.play.words import terms, turns
from bot.play.words.players import names_of
from bot.web.site import Site

Controls = tuple[str, list[Json]]
"""A prompt, and buttons with the likeliest last."""

_OFFERS = {
    Win.SINGLE: N_("Offer a single game"),
    Win.GAMMON: N_("Offer a gammon"),
    Win.BACKGAMMON: N_("Offer a backgammon"),
}


def button(label: str, do: Do, style: str = "", **values: object) -> Json:
    return {"label": label, "style": style, "send": {"do": do, **values}}


def question(text: str, *buttons: Json) -> Json:
    """Ask before an action. Back comes first, where the focus falls."""
    return {"text": text, "buttons": [{"label": _("Back")}, *buttons]}


def tutor_question(message: Message, event: Event, loss: float) -> Json:
    anyway = message.model_dump(exclude_unset=True) | {"anyway": True}
    text = turns.blunder(event, in_own_words(notation(event.steps)), loss)
    return question(text, {"label": turns.anyway(event), "send": anyway})


def in_play(site: Site, view: MatchView, seat: Seat) -> Controls:
    may = view.may(seat)
    if May.GET_READY in may:
        return _("The match begins when both are ready."), [button(_("Ready"), Do.READY, "primary")]
    if not view.playing:
        return turns.standing(view, names_of(view)), []
    state, offer, opponent = view.match.state, view.match.offer, names_of(view)[1 - seat]
    prompt = turns.standing(view, names_of(view))
    buttons: list[Json] = []
    if seat == state.decider:
        prompt, buttons = turn(state, may, opponent, confirm=view.players[seat].preferences.confirm)
        if May.HAVE_A_HINT in may and not (site.core.analyst.why_off or offer):
            buttons.insert(0, button(_("Hint"), Do.HINT))
        if view.claimable:
            prompt = _("You are out of time, but can play on until the win is claimed.")
    elif May.CLAIM in may:
        buttons = [
            button(_("Give more time"), Do.GIVE_TIME),
            button(_("Claim win"), Do.CLAIM, "danger"),
        ]
    elif view.is_computer(state.decider) and site.core.analyst.why_off:
        prompt = _("The computer can't think just now, as its engine is not running.")
    elif May.PLAY_AHEAD in may and not offer:
        buttons = [button(_("Play ahead"), Do.AHEAD, "aside")]
    if May.FINISH in may:
        buttons.insert(0, button(_("Finish"), Do.FINISH))
    if May.STOP in may:
        buttons.insert(0, button(_("Stop"), Do.STOP))
        # Translators: "Stop" is the button.
        prompt = "\n".join([prompt, _("Stop ends the session here.")])
    if offer and May.ANSWER_OFFER in may:
        worth = terms.worth_in(state, offer.win)
        prompt = _("{name} offers to resign: {worth}.", name=opponent, worth=worth)
        prompt += "\n" + turns.more_to_win(state, offer)
        buttons[:0] = [button(_("Refuse"), Do.REFUSE), button(_("Accept"), Do.ACCEPT, "primary")]
    elif offer:
        prompt = _("You have offered to resign. The offer lapses with the next action.")
    return prompt, buttons


def turn(state: State, may: set[May], opponent: str, *, confirm: bool) -> Controls:
    def weighty(asked: Json, text: str, yes: str) -> Json:
        if not confirm:
            return asked
        sure = asked | {"label": yes, "style": "danger"}
        return {"label": asked["label"], "ask": question(text, sure)}

    cube = state.cube.value
    if state.dice:
        return _("You are to play {roll}.", roll=roll_name(state.dice)), []
    if May.TAKE_OR_DROP in may:
        text = turns.drop_question(state)
        asked = say(
            N_("{name} doubles to {cube}. Take, drop or beaver?")
            if May.BEAVER in may
            else N_("{name} doubles to {cube}. Take or drop?"),
            name=opponent,
            cube=cube * 2,
        )
        return "\n".join([asked, *turns.beaver(state)]), [
            *([button(_("Beaver"), Do.BEAVER)] if May.BEAVER in may else []),
            weighty(button(_("Drop"), Do.DROP), text, _("Yes, drop")),
            button(_("Take"), Do.TAKE, "primary"),
        ]
    roll = button(_("Roll"), Do.ROLL, "primary")
    if May.DOUBLE not in may:
        return _("You are to roll."), [roll]
    double = button(_("Double"), Do.DOUBLE)
    return _("Roll, or double to {cube}.", cube=cube * 2), [
        weighty(double, turns.double_question(state), _("Yes, double")),
        roll,
    ]


def resigning(view: MatchView, seat: Seat) -> Json:
    state = view.match.state
    worst = state.worst_loss(seat) if May.OFFER in view.may(seat) else None
    cost = turns.cost_of_leaving(view, seat)
    return _resigning(spoken(), worst, state.cube.value, state.rules.has_cube, cost)


@lru_cache(maxsize=256)
def _resigning(_language: str, worst: Win | None, cube: int, has_cube: bool, cost: str) -> Json:
    offers = [
        button(say(label), Do.OFFER, win=win)
        | {"detail": terms.worth(win, cube, has_cube=has_cube)}
        for win, label in _OFFERS.items()
        if worst and win <= worst
    ]
    whole = button(_("Resign the match"), Do.RESIGN_MATCH, "danger")
    text = (
        _("Offer to resign this game, or give up the whole match?")
        if offers
        else _("Give up the whole match?")
    )
    return question(text, *offers, whole | {"detail": cost} if cost else whole)


def afterwards(site: Site, watched: Watched, seat: Seat) -> Controls:
    view, asked = watched.view, watched.rematch_asked_by
    opponent = names_of(view)[1 - seat]
    if watched.rematch:
        go = {"label": _("Go to the rematch"), "style": "primary"}
        return _("The rematch is on."), [go | {"href": path_of(site, watched.rematch)}]
    if asked == seat:
        prompt = _("You have asked {name} for a rematch.", name=opponent)
        return prompt, [button(_("Withdraw"), Do.NO_REMATCH)]
    if asked is not None:
        return _("{name} asks for a rematch.", name=opponent), [
            button(_("Decline"), Do.NO_REMATCH),
            button(_("Accept"), Do.REMATCH, "primary"),
        ]
    gone = site.core.analyst.why_off if view.terms.level else not view.players[1 - seat].user_id
    return "", [] if gone else [button(_("Rematch"), Do.REMATCH, "primary")]
