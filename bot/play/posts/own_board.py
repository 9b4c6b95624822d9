"""A private board that can be played on: a turn brought up from elsewhere, or a line ahead."""

from bot.chat import words
from bot.chat.posts import Button, Post, Style, embed
from bot.engine.draft import Tap
from bot.engine.events import Seat
from bot.language import _
from bot.members.posts import pictures
from bot.play.model.matches import May
from bot.play.model.views import MatchView, OwnBoard
from bot.play.posts import board as public
from bot.play.posts import clocks
from bot.play.posts.controls import (
    Confirmation,
    Subject,
    action_rows,
    add_buttons,
    draft_of,
    open_board,
)
from bot.play.posts.games import next_buttons
from bot.play.posts.names import escaped_names
from bot.play.words import ahead, results, terms, turns
from bot.render.scene import Scene


def subject_of(board: OwnBoard) -> Subject:
    return Subject(board.view.id, board.mark, "own-")


def own_board_post(
    board: OwnBoard,
    *,
    may_attach: bool,
    taps: tuple[Tap, ...] = (),
    page: int = 0,
    question: Confirmation | None = None,
    following: MatchView | None = None,
    note: str | None = None,
) -> Post:
    view, seat, names = board.view, board.seat, escaped_names(board.view)
    state, draft = view.match.state, draft_of(view, taps) if board.can_act else None
    # A guess is tapped from the opponent's side, as the steps carry their numbers.
    viewer = state.turn if board.awaits_guess else seat
    scene = Scene(
        state,
        viewer,
        pictures.last_play(view.facts.story.last_play),
        draft.steps if draft else (),
        frozenset(step.start for step in draft.next_steps) if draft else frozenset(),
        stopped=view.match.over,
    )
    title = ahead.heading(board) if board.ahead else results.heading(view)
    above = embed(title, public.score_line(view, state))
    uploads = pictures.add_board(
        above, scene, view.players[seat].preferences, may_attach=may_attach
    )

    told = _foreseen(board) if board.ahead else _news(view, seat)
    asked = public.prompt(view, draft) if board.can_act else ""
    if board.ahead:
        asked = words.lines(ahead.next_step(board, names), asked)
    elif board.can_act:
        asked = words.lines(clocks.deadline(view), asked)
    else:
        asked = public.waiting_for(view)
    below = words.paragraphs(
        public.standing(view, state), told, question.text if question else asked
    )
    footer = ahead.condition(board) if board.ahead else public.footer(view)

    rows = action_rows(view.may(viewer), draft, subject_of(board), page) if board.can_act else []
    extras = [*_extras(board), *next_buttons(following), *open_board(view)]
    shown = [question.buttons] if question else add_buttons(rows, extras)
    return Post(note, above, shown, uploads, second_embed=embed(None, below, footer))


def _foreseen(board: OwnBoard) -> str:
    names = escaped_names(board.view)
    dropped = "" if board.turns else ahead.broken(board.view, board.seat)
    turns = ahead.foretell(board, names, words.code)
    return words.lines(dropped, *(f"🔮 {one}" for one in turns))


def _news(view: MatchView, seat: Seat) -> str:
    """Tell what has happened, with the end of a game and an offer, which the channel has apart."""
    if view.match.over:
        return ""
    names, offer = escaped_names(view), view.match.offer
    told = [public.tell(view, view.facts.story.unseen[seat]), ahead.broken(view, seat)]
    if offer and offer.seat != seat:
        worth = terms.worth_in(view.match.state, offer.win)
        told += [
            _("{name} offers to resign: {worth}.", name=names[offer.seat], worth=worth),
            turns.more_to_win(view.match.state, offer),
        ]
    if seat in view.awaited and seat != view.match.state.decider:
        told.append(_("[Go to the board]({link})", link=view.board_link))
    return words.lines(*told, turns.refused(view.facts, names, seat))


def _extras(board: OwnBoard) -> list[Button]:
    view, may, extras = board.view, board.view.may(board.seat), []
    if May.ANSWER_OFFER in may:
        subject = view.id, view.match.version, 1 - board.seat
        extras.append(Button(_("Accept"), "own-accept", subject, Style.success))
        extras.append(Button(_("Refuse"), "own-refuse", subject))
    elif board.can_go_on:
        extras.append(Button(_("Play ahead"), "own-ahead", (view.id,), Style.primary))
    if not board.ahead and May.FINISH in may:
        extras.append(Button(_("Finish"), "own-finish", (view.id, view.match.version)))
    if not board.ahead and May.STOP in may:
        extras.append(Button(_("Stop"), "own-stop", (view.id, view.match.version)))
    return extras
