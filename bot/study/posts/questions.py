"""The private board on which a question is answered, and its buttons."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from inspect import Parameter
from typing import Any, ClassVar, TypeVar

from discord import Interaction

from bot.analysis.decisions import cube_choices
from bot.chat.buttons import Buttons, parameters_of
from bot.chat.posts import Button, Post
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.engine.draft import Tap
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.plays import notation
from bot.engine.spelling import in_own_words
from bot.errors import RefusedError
from bot.language import N_, _, say
from bot.play.posts.taps import draft_rows, read_taps
from bot.render.scene import Scene
from bot.study.questions import answer_in, draft_in

_LABELS = {
    Kind.ROLL: N_("Roll"),
    Kind.DOUBLE: N_("Double"),
    Kind.TAKE: N_("Take"),
    Kind.DROP: N_("Drop"),
    Kind.BEAVER: N_("Beaver"),
}


class QuestionBoard(ABC):
    prefix: ClassVar[str]
    """Of its buttons' actions."""

    @property
    @abstractmethod
    def state(self) -> State: ...

    @property
    @abstractmethod
    def _subject(self) -> tuple[int, ...]:
        """What its buttons carry."""

    @abstractmethod
    def _post(self, text: str, scene: Scene, rows: list[list[Button]]) -> Post: ...

    def question(self, taps: tuple[Tap, ...] = (), page: int = 0) -> Post:
        state, draft = self.state, draft_in(self.state, taps)
        text, scene = _("What would you do?"), Scene(state, state.decider)
        if draft:
            text = f"`{in_own_words(notation(draft.steps))}`" if draft.steps else _("Tap a step.")
            movable = frozenset(step.start for step in draft.next_steps)
            scene = Scene(state, state.decider, steps=draft.steps, movable=movable)
            return self._post(text, scene, draft_rows(draft, self.prefix, self._subject, page))
        kinds, action = cube_choices(state), f"{self.prefix}cube"
        buttons = [Button(say(_LABELS[k]), action, (*self._subject, k)) for k in kinds]
        return self._post(text, scene, [buttons])


Board = TypeVar("Board", bound=QuestionBoard)


def add_question_buttons(
    buttons: Buttons,
    prefix: str,
    bring_up: Callable[..., Awaitable[Board | Post]],
    take_answer: Callable[[Interaction, Board, Event], Awaitable[Post]],
) -> None:
    """Route the steps, Undo, Confirm and the cube actions of one kind of question.

    `bring_up` is given the interaction and what the buttons carry. It returns the board, or a post
    that says why this member cannot answer now.
    """
    subject = parameters_of(bring_up)

    def route(action: str, *rest: tuple[str, type]) -> None:
        async def click(interaction: Interaction, *values: Any) -> None:
            found = await bring_up(interaction, *values[: len(subject)])
            given = {
                name: value for (name, _), value in zip(rest, values[len(subject) :], strict=True)
            }
            taps = read_taps(given.get("taps", ""))
            if isinstance(found, Post):
                post = found
            elif action not in ("confirm", "cube"):
                post = found.question(taps, given.get("page", 0))
            elif answer := answer_in(found.state, given.get("kind", Kind.MOVE), taps):
                post = await take_answer(interaction, found, answer)
            else:
                raise RefusedError(ChatRefusal.UNKNOWN_BUTTON)
            await Reply.to(interaction).show_privately(post)

        more = [Parameter(name, Parameter.POSITIONAL_ONLY, annotation=kind) for name, kind in rest]
        buttons.add(prefix + action, click, [*subject, *more])

    for action in ("tap", "undo", "confirm"):
        route(action, ("taps", str))
    route("more", ("page", int), ("taps", str))
    route("cube", ("kind", Kind))
