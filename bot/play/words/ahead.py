"""A line played ahead, told to its owner. Each screen escapes the names."""

from collections.abc import Callable

from bot.engine.dice import roll_name
from bot.engine.events import Kind, Seat
from bot.engine.line import MOST_TURNS
from bot.engine.plays import notation
from bot.engine.spelling import in_own_words
from bot.language import N_, _, say
from bot.play.model.views import MatchView, OwnBoard
from bot.play.words.players import names_of
from bot.play.words.story import Names

# By whether the turn is one's own, and whether it has a play.
_WITHOUT_CHOICE = {
    (True, True): N_("Your {roll} is forced: {play}."),
    (True, False): N_("Your {roll} cannot be played."),
    (False, True): N_("{name} has {roll}, which is forced: {play}."),
    (False, False): N_("{name} has {roll}, and cannot move."),
}


def heading(board: OwnBoard) -> str:
    turn = max(1, min(board.turns + board.can_act, MOST_TURNS))
    return _("Ahead: turn {turn} of {most}", turn=turn, most=MOST_TURNS)


def foretell(board: OwnBoard, names: Names, mark: Callable[[str], str] = str) -> list[str]:
    """The turns since the owner's last decision."""
    lines = []
    for entry in board.foreseen:
        event = entry.event
        if event.kind is Kind.MOVE and entry.dice:
            form = N_("A guess: {name} has {roll}, and plays {play}.")
            if event.automatic:
                form = _WITHOUT_CHOICE[event.seat == board.seat, bool(event.steps)]
            play = mark(in_own_words(notation(event.steps)))
            lines.append(say(form, name=names[event.seat], roll=roll_name(entry.dice), play=play))
    return lines


def next_step(board: OwnBoard, names: Names) -> str:
    """Say what to do next. Empty when it is the owner's turn on the line."""
    state, name = board.view.match.state, names[1 - board.seat]
    if board.awaits_guess:
        return _("Make the guess yourself: how will {name} play this roll?", name=name)
    if board.can_act:
        return ""
    if state.result:
        return _("If the line holds, the game ends here.")
    if state.doubled:
        return _("If the line holds, your double goes to {name} here.", name=name)
    if board.can_go_on:
        return _("Your turns are stored up to here.")
    return _("Your {most} turns are stored. That is as far as a line goes.", most=MOST_TURNS)


def condition(board: OwnBoard) -> str:
    """Say the condition with the name as it is stored, for a place that shows no markup."""
    return _(
        "It counts if {name} plays as guessed. Nothing can be taken back. Leave off at any time.",
        name=names_of(board.view)[1 - board.seat],
    )


def broken(view: MatchView, seat: Seat) -> str:
    """Tell a line's owner that it was dropped. It is for their eyes only."""
    if seat not in view.facts.lines_dropped or view.match.over:
        return ""
    return _("The match took another course, so your line is dropped, with any rolls still on it.")
