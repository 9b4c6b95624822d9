"""All that a page is told of a match, for one viewer. `static/state.js` describes its shape."""

from bot.core.addresses import VOTE, in_discord
from bot.core.work import Core
from bot.engine.draft import step_graph
from bot.engine.events import Seat
from bot.engine.story import Entry
from bot.language import _
from bot.members.model import Player
from bot.members.pages.sign_in import preferences_of
from bot.play import timekeeping
from bot.play.model.views import MatchView, OwnBoard
from bot.play.pages import controls
from bot.play.pages.addresses import path_of
from bot.play.pages.boards import Json, board, lines_of
from bot.play.pages.messages import Do
from bot.play.watching import Watched
from bot.play.words import ahead, results, story, terms, turns
from bot.play.words.players import names_of
from bot.web.site import Site


def state_of(site: Site, watched: Watched, seat: Seat | None, player: Player | None) -> Json:
    view, liked, names = watched.view, preferences_of(player), names_of(watched.view)
    state, over, bottom = view.match.state, view.match.over, seat or 0
    shown = board(state, view.facts.story.last_play, bottom)
    if not view.playing:
        shown |= {"turn": None, "dice": []}
    verdict = results.outcome(view, names) if over else None
    prompt, buttons = _controls(site, watched, seat, player)
    moves = view.playing and seat == state.turn
    return {
        "version": view.match.version,
        "ahead": False,
        "seat": seat,
        "bottom": bottom,
        "theme": liked.theme,
        "homeLeft": liked.home_left,
        "title": title(view),
        "terms": " · ".join(particulars(view)),
        "names": names,
        "hints": [turns.help_had(view.facts, seat) for seat in (0, 1)],
        "board": shown,
        "graph": step_graph(state.position, state.dice) if moves and state.dice else None,
        "clock": clock_of(site.core, view),
        "mine": seat in view.awaited,
        "unshown": view.timing.unshown,
        "news": [story.why_it_counts(state, names)] if over else news(view, seat),
        "prompt": "\n".join(results.ratings(view, names)) if over and not prompt else prompt,
        "verdict": verdict,
        "buttons": buttons,
        "resign": None if seat is None or over else controls.resigning(view, seat),
        "rematch": path_of(site, watched.rematch) if watched.rematch and seat is not None else None,
        "discord": in_discord(view.guild_id, view.channel_id or view.parent_id),
        "story": lines_of(_lately(view), names),
        "games": view.match.game if over else 0,
        "game": view.match.game,
    }


def _controls(
    site: Site, watched: Watched, seat: Seat | None, player: Player | None
) -> controls.Controls:
    view = watched.view
    if seat is not None:
        return (
            controls.afterwards(site, watched, seat)
            if view.match.over
            else controls.in_play(site, view, seat)
        )
    if view.match.over:
        return "", []
    if view.terms.team:
        vote = {"label": _("Vote"), "style": "primary", "href": path_of(site, view) + VOTE}
        return turns.standing(view, names_of(view)), [vote] if view.playing else []
    if player:
        return turns.standing(view, names_of(view)), []
    return _("You are watching. To play here, type /web in Discord and open the link."), []


def news(view: MatchView, seat: Seat | None) -> list[str]:
    """What a player must not miss, of all that has happened since their last decision."""
    if seat is None or not view.playing:
        return []
    names, told = names_of(view), []
    ends = [entry for entry in view.facts.story.unseen[seat] if entry.result]
    if ends and (result := ends[-1].result):
        told.append(
            _(
                # Translators: {worth} is such as "gammon × cube 2 = 4 points".
                "{name} won game {game}: {worth}.",
                name=names[result.winner],
                game=len(view.match.results),
                worth=terms.worth(result.win, result.cube, has_cube=ends[-1].has_cube),
            )
        )
    told += [turns.refused(view.facts, names, seat), ahead.broken(view, seat)]
    return list(filter(None, told))


def title(view: MatchView) -> str:
    begun = view.match.game or view.match.over
    return results.heading(view) if begun else _("About to begin")


def particulars(view: MatchView) -> list[str]:
    agreed = view.terms
    return [
        *([_("Crawford game")] if view.match.state.crawford and view.playing else []),
        *([terms.title(agreed.occasion)] if agreed.occasion else []),
        *results.particulars(view),
    ]


def clock_of(core: Core, view: MatchView) -> Json | None:
    clock = view.timing.clock
    if clock is None or view.match.over:
        return None
    elapsed, starts_in = timekeeping.reading(core, view, clock)
    return {
        "seat": clock.seat if view.playing else None,
        "running": starts_in is not None,
        "delay": starts_in or 0,
        "turn": round(clock.turn + clock.reprieve - elapsed, 1),
        "banks": [round(bank, 1) for bank in clock.banks],
    }


def _lately(view: MatchView) -> tuple[Entry, ...]:
    entries = max(view.facts.story.unseen, key=len)[-40:]
    last = view.facts.story.last_play
    return entries if last is None or last in entries else (last, *entries)


def line_state(site: Site, board: OwnBoard, player: Player) -> Json:
    view, names = board.view, names_of(board.view)
    # A guess is made from the opponent's side.
    bottom = 1 - board.seat if board.awaits_guess else board.seat
    state = state_of(site, Watched(view), bottom, player)
    told, prompt = ahead.foretell(board, names), ahead.next_step(board, names)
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
