"""The buttons under a board, and the questions that stand in for them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.draft import Draft, Tap
from bot.engine.events import Event, Kind
from bot.engine.plays import notation
from bot.language import _
from bot.model.actions import Decision
from bot.model.views import MatchView
from bot.ui import words
from bot.ui.play.taps import draft_rows
from bot.ui.posts import Button, Post, Style
from bot.wording import results, turns


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    buttons: list[Button]


def draft_of(view: MatchView, taps: tuple[Tap, ...]) -> Draft | None:
    state = view.match.state
    return Draft(state.position, state.dice, taps) if state.dice else None


def board_rows(view: MatchView, draft: Draft | None, page: int = 0) -> list[list[Button]]:
    state, subject = view.match.state, _subject(view)
    if draft:
        rows = draft_rows(draft, "", subject, page)
    elif state.doubled:
        take = Button(_("Take"), "act", (*subject, Decision.TAKE), Style.success)
        rows = [[take, Button(_("Drop"), "ask", (*subject, Decision.DROP), Style.danger)]]
    else:
        rows = [[Button(_("Roll"), "act", (*subject, Decision.ROLL), Style.primary)]]
        if state.may_double:
            rows[0].append(Button(_("Double"), "ask", (*subject, Decision.DOUBLE)))
    if claims := _claims(view):
        rows[0] += claims
        return rows
    rows[0].append(Button(_("My side"), "side", (view.id,)))
    if view.match.game == 1 and state.decider in view.facts.newcomers:
        rows[0].append(Button(_("How to play"), "how-to-play"))
    return rows


def second_thought(view: MatchView, decision: Decision) -> Question:
    """Asks once more. Back stands where the tapped button stood, so a double tap does no harm."""
    state, subject = view.match.state, _subject(view)
    if decision is Decision.DOUBLE:
        question, yes = turns.double_question(state), _("Yes, double")
    else:
        question, yes = turns.drop_question(state), _("Yes, drop")
    agree = Button(yes, "act", (*subject, decision), Style.danger)
    return Question(f"**{question}**", [agree, Button(_("Back"), "back", subject), *_claims(view)])


def tutor_warning(view: MatchView, event: Event, loss: float, taps: str) -> Question:
    """Back stands where the tapped button stood: first for Roll and Take, otherwise second."""
    subject = _subject(view)
    if event.kind is Kind.MOVE:
        anyway = Button(turns.anyway(event), "confirm-anyway", (*subject, taps))
    else:
        anyway = Button(turns.anyway(event), "act-anyway", (*subject, event.kind))
    back = Button(_("Back"), "back", subject, Style.primary)
    warning = turns.blunder(event, words.code(notation(event.steps)), loss)
    return Question(
        " ".join(["🎓", warning, _("Look again, or ask for a `/hint`.")]),
        [back, anyway] if event.kind in (Kind.ROLL, Kind.TAKE) else [anyway, back],
    )


def resign_question(views: Sequence[MatchView], user_id: int) -> Post:
    """About one match, or about which of several."""
    lines, buttons = [], []
    for view in views[:4]:
        opponent = words.names(view)[1 - (view.seat_of(user_id) or 0)]
        if results.counts(view) and len(view.match.moved) == 2:
            asked = _(
                "Resign match {match} against **{name}**? It counts as a loss for your rating.",
                match=view.id,
                name=opponent,
            )
        else:
            asked = _("Resign match {match} against **{name}**?", match=view.id, name=opponent)
        yes = _("Yes, resign") if len(views) == 1 else _("Resign match {match}", match=view.id)
        lines.append(asked)
        buttons.append(Button(yes, "resign-match", (view.id,), Style.danger))
    return Post(words.lines(*lines), rows=[[*buttons, Button(_("Play on"), "play-on")]])


def _subject(view: MatchView) -> tuple[int, int]:
    return view.id, view.match.version


def _claims(view: MatchView) -> list[Button]:
    """Part of every set of buttons, so that the late player cannot take them away."""
    if not view.claimable:
        return []
    return [
        Button(_("Claim win"), "claim", _subject(view), Style.danger),
        Button(_("Give more time"), "give-time", _subject(view)),
    ]
