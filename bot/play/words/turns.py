"""What a turn asks of its player: the cube, an offer to resign, and the tutor's doubts."""

from collections.abc import Sequence

from bot.engine.dice import roll_name
from bot.engine.events import Event, Kind, Seat, Win
from bot.engine.game import State
from bot.engine.match import Offer
from bot.language import N_, _, decimal, listed, ngettext, say
from bot.play.model.matches import Facts, May, PublicMatch
from bot.play.words import terms

_BLUNDERS = {
    Kind.MOVE: N_("{play} would be a blunder, losing {loss}."),
    Kind.ROLL: N_("Not doubling would be a blunder, losing {loss}."),
    Kind.DOUBLE: N_("A double would be a blunder, losing {loss}."),
    Kind.TAKE: N_("A take would be a blunder, losing {loss}."),
    Kind.DROP: N_("A drop would be a blunder, losing {loss}."),
    Kind.BEAVER: N_("A beaver would be a blunder, losing {loss}."),
}
_ANYWAY = {
    Kind.MOVE: N_("Play it anyway"),
    Kind.ROLL: N_("Roll anyway"),
    Kind.DOUBLE: N_("Double anyway"),
    Kind.TAKE: N_("Take anyway"),
    Kind.DROP: N_("Drop anyway"),
    Kind.BEAVER: N_("Beaver anyway"),
}


def cube(state: State, names: tuple[str, str]) -> str:
    value, owner = state.cube.value, state.cube.owner
    if not state.rules.has_cube or state.rules.length == 1:
        return _("No cube")
    if state.crawford:
        return _("Cube: none in the Crawford game")
    if state.biggest_win is Win.SINGLE and not state.doubled:
        return _("Cube: {value}, so gammons do not count", value=value)
    if owner is None:
        return _("Cube: {value}", value=value)
    return _("Cube: {value}, owned by {name}", value=value, name=names[owner])


def to_act(state: State, name: str) -> str:
    """What the player who must act has to do, as anyone would be told."""
    if state.may_beaver:
        return _("{name} is to take, drop or beaver.", name=name)
    if state.doubled:
        return _("{name} is to take or drop.", name=name)
    if state.dice:
        return _("{name} is to play {roll}.", name=name, roll=roll_name(state.dice))
    return _("{name} is to roll.", name=name)


def standing(view: PublicMatch, names: tuple[str, str]) -> str:
    """What a match that is not over waits for, as anyone would be told."""
    state = view.match.state
    if view.timing.unready and view.terms.team:
        return _("It begins when someone taps Start in Discord.")
    if unready := sorted(view.timing.unready):
        return _("Waiting for {players} to be ready.", players=[names[seat] for seat in unready])
    if not view.playing:
        return _("The match begins as soon as its dice are announced in Discord.")
    if view.claimable:
        return _("{name} is out of time.", name=names[state.decider])
    if offer := view.match.offer:
        return _("{name} is to answer an offer to resign.", name=names[1 - offer.seat])
    return to_act(state, names[state.decider])


def refused(facts: Facts, names: tuple[str, str], seat: Seat) -> str:
    """Tell of a refusal. Empty unless that seat's offer to resign was."""
    if facts.refused != seat:
        return ""
    return _("{name} refused your offer to resign.", name=names[1 - seat])


def at_score(state: State) -> str:
    """Tell the score from the side of whoever must act."""
    seat, length = state.decider, state.rules.length
    score = terms.score(state.score[seat], state.score[1 - seat])
    if not length and state.rules.jacoby:
        return _("It is a game for points, with the Jacoby rule.")
    if not length:
        return _("It is a game for points.")
    if not state.rules.has_cube:
        return _("It is {score} in a match to {length}, with no cube.", score=score, length=length)
    if state.crawford:
        return _("Crawford: {score}, match to {length}.", score=score, length=length)
    return _("It is {score} in a match to {length}.", score=score, length=length)


def take_or_drop(state: State) -> list[str]:
    now, doubled = state.cube.value, state.cube.value * 2
    if state.wins_match(state.turn, doubled):
        take = _(
            "Take to play on with the cube on {cube}, and own it. A loss then costs the match.",
            cube=doubled,
        )
    else:
        take = ngettext(
            "Take to play on for {count} point, and own the cube.",
            "Take to play on for {count} points, and own the cube.",
            doubled,
        )
    drop = ngettext("Drop to lose {count} point now.", "Drop to lose {count} points now.", now)
    return [take, drop, *beaver(state)]


def beaver(state: State) -> list[str]:
    """What it does, if it is allowed."""
    if not state.may_beaver:
        return []
    points = 4 * state.cube.value
    return [_("Beaver to play on for {points} points, and own the cube.", points=points)]


def may_stop(names: Sequence[str]) -> str:
    return _("{players} can still stop the session here.", players=listed(names, "or"))


def cost_of_leaving(view: PublicMatch, seat: Seat) -> str:
    """Say what leaving a session costs. Empty if no game would be lost."""
    if not (view.terms.rules.is_session and view.playing):
        return ""
    if seat not in view.may_stop:
        return _("A game in play is lost, for the most that it could cost.")
    # A view does not tell of a line, which only the waiting player can have.
    if May.PLAY_AHEAD in view.may(seat):
        return _("If you have rolled while playing ahead, this game is lost.")
    return ""


def double_question(state: State) -> str:
    return _("Double to {cube}?", cube=state.cube.value * 2)


def drop_question(state: State) -> str:
    points = state.cube.value
    return ngettext("Drop and lose {count} point?", "Drop and lose {count} points?", points)


def blunder(event: Event, play: str, loss: float) -> str:
    return say(_BLUNDERS[event.kind], play=play, loss=decimal(loss, 2))


def help_had(facts: Facts, seat: Seat) -> str:
    """Tell of hints and warnings. Empty if there was none."""
    hints, warnings = facts.hints[seat], facts.warnings[seat]
    had = [ngettext("{count} hint", "{count} hints", hints)] if hints else []
    if warnings:
        had.append(ngettext("{count} tutor's warning", "{count} tutor's warnings", warnings))
    return listed(had)


def anyway(event: Event) -> str:
    return say(_ANYWAY[event.kind])


def more_to_win(state: State, offer: Offer) -> str:
    """Tell the player who may accept that there is more to win."""
    if state.wins_match(1 - offer.seat, offer.win * state.cube.value):
        return _("That wins you the match, so no more could be won.")
    most = state.worst_loss(offer.seat)
    points = most * state.cube.value
    if offer.win >= most:
        if not state.rules.has_cube:
            return _("No bigger win is possible.")
        return _("No bigger win is possible at this cube.")
    if not state.rules.has_cube:
        return _("You could still win more: a gammon, 2 points.")
    if most is Win.GAMMON:
        return _("You could still win more: a gammon, {points} points at this cube.", points=points)
    return _(
        "You could still win more: up to a backgammon, {points} points at this cube.", points=points
    )
