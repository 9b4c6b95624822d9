"""The private board on which a puzzle is answered."""

from abc import ABC, abstractmethod
from typing import ClassVar

from bot.analysis.decisions import cube_choices
from bot.analysis.mistake import Mistake
from bot.chat.posts import Button, Post
from bot.chat.refusals import AccessRefusal
from bot.engine.draft import Draft, Tap
from bot.engine.events import Event, Kind
from bot.engine.plays import notation
from bot.errors import RefusedError
from bot.language import N_, _, say
from bot.play.posts.taps import draft_rows
from bot.render.scene import Scene

_LABELS = {
    Kind.ROLL: N_("Roll"),
    Kind.DOUBLE: N_("Double"),
    Kind.TAKE: N_("Take"),
    Kind.DROP: N_("Drop"),
    Kind.BEAVER: N_("Beaver"),
}


class Question(ABC):
    prefix: ClassVar[str] = "puzzle-"
    """Of its buttons' actions."""

    @property
    @abstractmethod
    def mistake(self) -> Mistake: ...

    @property
    @abstractmethod
    def _subject(self) -> tuple[int, ...]:
        """What its buttons carry."""

    @abstractmethod
    def _post(self, text: str, scene: Scene, rows: list[list[Button]]) -> Post: ...

    def play(self, taps: tuple[Tap, ...]) -> Event:
        """The answer that a Confirm button carries."""
        draft = self.draft(taps)
        if not (draft and draft.play):
            raise RefusedError(AccessRefusal.UNKNOWN_BUTTON)
        return Event(Kind.MOVE, self.mistake.seat, steps=draft.steps)

    def cube_action(self, kind: Kind) -> Event:
        if kind not in cube_choices(self.mistake.state):
            raise RefusedError(AccessRefusal.UNKNOWN_BUTTON)
        return Event(kind, self.mistake.seat)

    def draft(self, taps: tuple[Tap, ...]) -> Draft | None:
        state = self.mistake.state
        return Draft(state.position, state.dice, taps) if state.dice else None

    def question(self, taps: tuple[Tap, ...] = (), page: int = 0) -> Post:
        state, draft = self.mistake.state, self.draft(taps)
        text, scene = _("What would you do?"), Scene(state, state.decider)
        if draft:
            text = f"`{notation(draft.steps)}`" if draft.steps else _("Tap a step.")
            movable = frozenset(step.start for step in draft.next_steps)
            scene = Scene(state, state.decider, steps=draft.steps, movable=movable)
            return self._post(text, scene, draft_rows(draft, self.prefix, self._subject, page))
        kinds, action = cube_choices(state), f"{self.prefix}cube"
        buttons = [Button(say(_LABELS[k]), action, (*self._subject, k)) for k in kinds]
        return self._post(text, scene, [buttons])
