"""The buttons under a board, and the questions that stand in for them."""

from bot.engine.draft import Draft
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.plays import notation
from bot.plurals import count
from bot.storage.records import Session
from bot.ui import clocks, words
from bot.ui.posts import Button, Post, Style
from bot.ui.taps import draft_rows


def draft_of(session: Session) -> Draft | None:
    state = session.match.state
    return Draft(state.position, state.dice, session.screen.taps) if state.dice else None


def board_rows(session: Session, draft: Draft | None, page: int = 0) -> list[list[Button]]:
    state, subject = session.match.state, _subject(session)
    if draft:
        rows = draft_rows(draft, "", subject, page)
    elif state.doubled:
        take = Button("Take", "act", (*subject, Kind.TAKE), Style.success)
        rows = [[take, Button("Drop", "ask", (*subject, Kind.DROP), Style.danger)]]
    else:
        rows = [[Button("Roll", "act", (*subject, Kind.ROLL), Style.primary)]]
        if state.may_double:
            rows[0].append(Button("Double", "ask", (*subject, Kind.DOUBLE)))
    if claims := _claims(session):
        rows[0] += claims
        return rows
    rows[0].append(Button("My side", "side", (session.id,)))
    if session.match.game == 1 and state.decider in session.screen.newcomers:
        rows[0].append(Button("How to play", "how-to-play"))
    return rows


def buttons_post(session: Session, page: int = 0) -> Post:
    """The board's text and buttons alone."""
    return Post(clocks.call(session), rows=board_rows(session, draft_of(session), page))


def second_thought(session: Session, kind: Kind) -> Post:
    """Asks once more. Back stands where the tapped button stood, so a double tap does no harm."""
    state = session.match.state
    name = words.names(session)[state.decider]
    if kind is Kind.DOUBLE:
        question = f"**{name}**, double to {state.cube.value * 2}?"
    else:
        question = f"**{name}**, drop and lose {cost(state, state.cube.value)}?"
    yes = Button(f"Yes, {kind}", "act", (*_subject(session), kind), Style.danger)
    return Post(
        question, rows=[[yes, Button("Back", "back", _subject(session)), *_claims(session)]]
    )


def tutor_warning(session: Session, event: Event, loss: float, taps: str) -> Post:
    """Back stands where the tapped button stood: first for Roll and Take, otherwise second."""
    subject = _subject(session)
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


def _subject(session: Session) -> tuple[int, int]:
    return session.id, session.match.version


def _claims(session: Session) -> list[Button]:
    """Part of every set of buttons, so that the late player cannot take them away."""
    if not session.claimable:
        return []
    return [
        Button("Claim win", "claim", _subject(session), Style.danger),
        Button("Give more time", "give-time", _subject(session)),
    ]
