"""The buttons under a board, and the questions that stand in for them."""

from bot.engine.draft import Draft
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.plays import notation
from bot.model.matches import MatchView
from bot.plurals import count
from bot.ui import words
from bot.ui.play import clocks
from bot.ui.play.taps import draft_rows
from bot.ui.posts import Button, Post, Style


def draft_of(view: MatchView) -> Draft | None:
    state = view.match.state
    return Draft(state.position, state.dice, view.screen.taps) if state.dice else None


def board_rows(view: MatchView, draft: Draft | None, page: int = 0) -> list[list[Button]]:
    state, subject = view.match.state, _subject(view)
    if draft:
        rows = draft_rows(draft, "", subject, page)
    elif state.doubled:
        take = Button("Take", "act", (*subject, Kind.TAKE), Style.success)
        rows = [[take, Button("Drop", "ask", (*subject, Kind.DROP), Style.danger)]]
    else:
        rows = [[Button("Roll", "act", (*subject, Kind.ROLL), Style.primary)]]
        if state.may_double:
            rows[0].append(Button("Double", "ask", (*subject, Kind.DOUBLE)))
    if claims := _claims(view):
        rows[0] += claims
        return rows
    rows[0].append(Button("My side", "side", (view.id,)))
    if view.match.game == 1 and state.decider in view.screen.newcomers:
        rows[0].append(Button("How to play", "how-to-play"))
    return rows


def buttons_post(view: MatchView, page: int = 0) -> Post:
    """The board's text and buttons alone."""
    return Post(clocks.call(view), rows=board_rows(view, draft_of(view), page))


def second_thought(view: MatchView, kind: Kind) -> Post:
    """Asks once more. Back stands where the tapped button stood, so a double tap does no harm."""
    state = view.match.state
    name = words.names(view)[state.decider]
    if kind is Kind.DOUBLE:
        question = f"**{name}**, double to {state.cube.value * 2}?"
    else:
        question = f"**{name}**, drop and lose {cost(state, state.cube.value)}?"
    yes = Button(f"Yes, {kind}", "act", (*_subject(view), kind), Style.danger)
    return Post(question, rows=[[yes, Button("Back", "back", _subject(view)), *_claims(view)]])


def tutor_warning(view: MatchView, event: Event, loss: float, taps: str) -> Post:
    """Back stands where the tapped button stood: first for Roll and Take, otherwise second."""
    subject = _subject(view)
    if event.kind is Kind.MOVE:
        what, anyway = (
            f"`{notation(event.steps)}`",
            Button("Play it anyway", "confirm-anyway", (*subject, taps)),
        )
    else:
        what = "Not doubling" if event.kind is Kind.ROLL else f"A {event.kind}"
        anyway = Button(f"{event.kind.title()} anyway", "act-anyway", (*subject, event.kind))
    back = Button("Back", "back", subject, Style.primary)
    return Post(
        f"🎓 {what} would be a blunder, losing {loss:.2f}. Look again, or ask for a `/hint`.",
        rows=[[back, anyway] if event.kind in (Kind.ROLL, Kind.TAKE) else [anyway, back]],
    )


def cost(state: State, points: int) -> str:
    """What the doubled player loses."""
    return count(points, "point") + " and the match" * state.wins_match(state.turn, points)


def _subject(view: MatchView) -> tuple[int, int]:
    return view.id, view.match.version


def _claims(view: MatchView) -> list[Button]:
    """Part of every set of buttons, so that the late player cannot take them away."""
    if not view.claimable:
        return []
    return [
        Button("Claim win", "claim", _subject(view), Style.danger),
        Button("Give more time", "give-time", _subject(view)),
    ]
