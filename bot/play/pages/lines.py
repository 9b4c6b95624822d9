"""A line played ahead, as a state of the page. It goes only to the board that asked for it."""

from bot.language import _
from bot.members.model.players import Player
from bot.play.model.views import OwnBoard
from bot.play.pages import controls
from bot.play.pages.boards import Json
from bot.play.pages.messages import Do
from bot.play.pages.state import state_of
from bot.play.watching import Watched
from bot.play.words import ahead
from bot.play.words.players import names_of
from bot.web.site import Site


def line_state(site: Site, board: OwnBoard, player: Player) -> Json:
    view, names = board.view, names_of(board.view)
    # A guess is made from the opponent's side.
    bottom = 1 - board.seat if board.awaits_guess else board.seat
    state = state_of(site, Watched(view), bottom, player)
    told, prompt = ahead.foretell(board, names, bottom), ahead.next_step(board, names)
    if not board.turns and (dropped := ahead.broken(view, board.seat)):
        told.insert(0, dropped)
    buttons: list[Json] = []
    if board.can_act and not board.awaits_guess:
        confirm = player.preferences.confirm
        may = view.may(board.seat)
        prompt, buttons = controls.turn(view.match.state, may, names[1 - bottom], confirm=confirm)
    elif board.can_go_on:
        buttons = [controls.button(_("Play ahead"), Do.AHEAD, "aside")]
    return state | {
        "ahead": True,
        "version": board.mark,
        "seat": board.seat,
        "title": ahead.heading(board),
        "mine": False,
        "graph": state["graph"] if board.can_act else None,
        "prompt": prompt,
        "buttons": [controls.button(_("Back"), Do.BACK), *buttons],
        "resign": None,
        "news": [ahead.condition(board)],
        "story": told,
    }


def stored(board: OwnBoard) -> str:
    """What the real board tells its owner of a line. Empty if there is none."""
    if not board.ahead:
        return ""
    if not board.turns:
        return _("You have begun a line, with no turn played yet.")
    return _("Your line is stored, up to turn {turn}.", turn=board.turns)
