"""A private board that can be played on: a turn brought up from elsewhere, or a line ahead."""

from bot.engine.draft import Tap
from bot.language import _
from bot.model.views import OwnBoard
from bot.render.scene import Scene
from bot.ui import pictures, words
from bot.ui.play import board as public
from bot.ui.play import clocks
from bot.ui.play.controls import Question, Subject, action_rows, add_buttons, draft_of, open_board
from bot.ui.play.games import next_button
from bot.ui.posts import Button, Link, Post, Style, embed
from bot.wording import ahead, results


def subject_of(board: OwnBoard) -> Subject:
    return Subject(board.view.id, board.mark, "own-")


def own_board_post(
    board: OwnBoard,
    *,
    may_attach: bool,
    taps: tuple[Tap, ...] = (),
    page: int = 0,
    question: Question | None = None,
    next_id: int | None = None,
    note: str | None = None,
) -> Post:
    view, seat, names = board.view, board.seat, words.names(board.view)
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

    if board.ahead:
        told = words.lines(
            *(f"🔮 {one}" for one in ahead.foretell(board, names, viewer, words.code))
        )
        asked = ahead.next_step(board, names) or public.prompt(view, draft)
        asked = words.lines(asked, public.prompt(view, draft) * board.awaits_guess)
    elif board.can_act:
        told = public.news(view, seat)
        asked = words.lines(clocks.deadline(view), public.prompt(view, draft))
    else:
        told, asked = "", public.waiting_for(view)
    below = words.paragraphs(
        public.standing(view, state), told, question.text if question else asked
    )
    footer = ahead.condition(board) if board.ahead else public.footer(view)

    rows = action_rows(state, draft, subject_of(board), page) if board.can_act else []
    extras: list[Button | Link] = [*_extras(board, next_id), *open_board(view)]
    shown = [question.buttons] if question else add_buttons(rows, extras)
    return Post(note, above, shown, uploads, second_embed=embed(None, below, footer))


def _extras(board: OwnBoard, next_id: int | None) -> list[Button]:
    view, extras = board.view, []
    if board.can_go_on:
        extras.append(Button(_("Play ahead"), "own-ahead", (view.id,), Style.primary))
    if not board.ahead and view.can_finish:
        extras.append(Button(_("Finish"), "own-finish", (view.id, view.match.version)))
    return [*extras, next_button(next_id)] if next_id else extras
