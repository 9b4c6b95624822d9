"""The buttons under a board, and the questions that stand in for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.chat import words
from bot.chat.posts import Button, Link, Post, Rows, Style
from bot.engine.draft import Draft, Tap
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.plays import notation
from bot.engine.spelling import in_own_words
from bot.language import _
from bot.play.model.actions import Decision
from bot.play.model.matches import May
from bot.play.model.views import MatchView
from bot.play.posts.help import glossary_button
from bot.play.posts.names import escaped_names
from bot.play.posts.taps import draft_rows, write_taps
from bot.play.words import turns

_ROWS = _WIDTH = 5


@dataclass(frozen=True, slots=True)
class Confirmation:
    text: str
    buttons: list[Button]


class Subject(NamedTuple):
    """What a board's buttons act on."""

    match_id: int
    version: int
    """On a private board, its mark."""
    prefix: str = ""
    """Of the actions."""

    @classmethod
    def of(cls, view: MatchView) -> "Subject":
        return cls(view.id, view.match.version)

    def button(
        self, label: str, action: str, *more: object, style: Style = Style.secondary
    ) -> Button:
        return Button(label, self.prefix + action, (self.match_id, self.version, *more), style)


def draft_of(view: MatchView, taps: tuple[Tap, ...]) -> Draft | None:
    state = view.match.state
    return Draft(state.position, state.dice, taps) if state.dice else None


def action_rows(may: set[May], draft: Draft | None, on: Subject, page: int) -> list[list[Button]]:
    if draft:
        return draft_rows(draft, on.prefix, (on.match_id, on.version), page)
    if May.TAKE_OR_DROP in may:
        take = on.button(_("Take"), "act", Decision.TAKE, style=Style.success)
        drop = on.button(_("Drop"), "ask", Decision.DROP, style=Style.danger)
        # Translators: A verb: takes a double and doubles again at once.
        beaver = on.button(_("Beaver"), "act", Decision.BEAVER)
        return [[take, drop, beaver] if May.BEAVER in may else [take, drop]]
    roll = on.button(_("Roll"), "act", Decision.ROLL, style=Style.primary)
    # Translators: A verb: offers the cube.
    return [[roll, on.button(_("Double"), "ask", Decision.DOUBLE)] if May.DOUBLE in may else [roll]]


def board_rows(view: MatchView, draft: Draft | None, page: int = 0) -> Rows:
    on = Subject.of(view)
    extras: list[Button | Link] = [*claims(view), *open_board(view), *sign_in(view)]
    if view.match.state.decider in view.facts.tutored:
        extras.append(Button(_("Hint"), "hint", (view.id,)))
    may = view.may(0) | view.may(1)
    if May.FINISH in may:
        # Translators: Ends a game whose result no dice can change.
        extras.append(on.button(_("Finish"), "finish", style=Style.success))
    if May.STOP in may:
        # Translators: Ends a money session.
        extras.append(on.button(_("Stop"), "stop"))
    if May.PLAY_AHEAD in may:
        # Translators: Enters one's next turns in advance.
        extras.append(Button(_("Play ahead"), "ahead", (view.id,)))
    # Translators: Shows the board from the reader's side.
    extras.append(Button(_("My side"), "side", (view.id,)))
    if view.match.game == 1 and view.match.state.decider in view.facts.newcomers:
        extras.append(Button(_("How to play"), "how-to-play"))
    return add_buttons(action_rows(may, draft, on, page), extras)


def add_buttons(given: Sequence[Sequence[Button]], extras: Sequence[Button | Link]) -> Rows:
    """Add buttons in rows of their own. Once Discord's five are taken, they fill gaps."""
    rows: list[list[Button | Link]] = [list(row) for row in given]
    own: list[list[Button | Link]] = [[] for _row in range(_ROWS - len(rows))]
    for row in (*own, *rows[:1], *rows[:0:-1]):
        room = _WIDTH - len(row)
        row.extend(extras[:room])
        extras = extras[room:]
    return [row for row in (*rows, *own) if row]


def open_board(view: MatchView) -> list[Link]:
    """The link, if the host serves pages."""
    return [Link(_("Open board"), view.link)] if view.link else []


def sign_in(view: MatchView) -> list[Button]:
    return [Button(_("Sign in"), "sign-in", (view.id,))] if view.offers_sign_in else []


def second_thought(state: State, on: Subject, decision: Decision) -> Confirmation:
    """Asks once more. Back stands where the tapped button stood, so a double tap does no harm."""
    if decision is Decision.DOUBLE:
        question, yes = turns.double_question(state), _("Yes, double")
    else:
        question, yes = turns.drop_question(state), _("Yes, drop")
    agree = on.button(yes, "act", decision, style=Style.danger)
    return Confirmation(f"**{question}**", [agree, on.button(_("Back"), "back")])


def tutor_warning(on: Subject, event: Event, loss: float, taps: str) -> Confirmation:
    """Warn of a blunder. Back stands where the tapped button stood."""
    if event.kind is Kind.MOVE:
        anyway = on.button(turns.anyway(event), "confirm-anyway", taps)
    else:
        anyway = on.button(turns.anyway(event), "act-anyway", event.kind)
    back = on.button(_("Back"), "back", style=Style.primary)
    return Confirmation(
        _warning(event, loss),
        [back, anyway] if event.kind in (Kind.ROLL, Kind.TAKE) else [anyway, back],
    )


def private_warning(view: MatchView, event: Event, loss: float) -> Post:
    """Warn privately, for a command, and for a board that an opponent reads too."""
    on, label = Subject.of(view), turns.anyway(event)
    if event.kind is Kind.MOVE:
        anyway = on.button(label, "warned-play", write_taps([event.steps]))
    else:
        anyway = on.button(label, "warned-act", event.kind)
    back = Button(_("Look again"), "look-again", style=Style.primary)
    return Post(_warning(event, loss), rows=[[back, anyway, glossary_button()]])


def _warning(event: Event, loss: float) -> str:
    warning = turns.blunder(event, words.code(in_own_words(notation(event.steps))), loss)
    return " ".join(["🎓", warning, _("Look again, or ask for a `/hint`.")])


def resign_question(views: Sequence[MatchView], user_id: int) -> Post:
    """Ask about one match, or about which of several."""
    lines, buttons = [], []
    for view in views[:4]:
        seat = view.seat_of(user_id) or 0
        opponent = escaped_names(view)[1 - seat]
        if view.ratings_at_stake:
            asked = _(
                "Resign match {match} against **{name}**? It counts as a loss for your rating.",
                match=view.id,
                name=opponent,
            )
        else:
            asked = _("Resign match {match} against **{name}**?", match=view.id, name=opponent)
        if cost := turns.cost_of_leaving(view, seat):
            asked = " ".join([asked, cost])
        yes = _("Yes, resign") if len(views) == 1 else _("Resign match {match}", match=view.id)
        lines.append(asked)
        buttons.append(Button(yes, "resign-match", (view.id,), Style.danger))
    return Post(words.lines(*lines), rows=[[*buttons, Button(_("Play on"), "play-on")]])


def claims(view: MatchView) -> list[Button]:
    """Make the buttons that every board has, so that a late player cannot take them away."""
    if not view.claimable:
        return []
    on = Subject.of(view)
    claim = on.button(_("Claim win"), "claim", style=Style.danger)
    return [claim, on.button(_("Give more time"), "give-time")]
