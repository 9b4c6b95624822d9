"""The lesson on a private board."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat import words
from bot.chat.posts import Button, Post, Style, embed
from bot.engine.game import State
from bot.language import _, say
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play.posts.controls import add_buttons
from bot.render.scene import Scene
from bot.study.lesson import FINISHED, STEPS
from bot.study.posts.questions import QuestionBoard
from bot.study.words.lesson import heading


@dataclass(frozen=True)
class Lesson(QuestionBoard):
    prefix = "lesson-"

    number: int
    preferences: Preferences
    may_attach: bool
    in_browser: bool
    verdict: str = ""

    @property
    def state(self) -> State:
        return STEPS[self.number].state

    @property
    def _subject(self) -> tuple[int]:
        return (self.number,)

    def _post(self, text: str, scene: Scene, rows: Sequence[Sequence[Button]]) -> Post:
        page = embed(heading(self.number), "")
        uploads = pictures.add_board(page, scene, self.preferences, may_attach=self.may_attach)
        # Below the picture, so that a phone shows the task together with its buttons.
        task = words.paragraphs(
            self.verdict, say(STEPS[self.number].text), text if scene.steps else ""
        )
        browser = [Button(_("In the browser"), "lesson-browser")] if self.in_browser else []
        return Post(None, page, add_buttons(rows, browser), uploads, second_embed=embed(None, task))


def finished_post(*, in_server: bool, computer: bool) -> Post:
    buttons = [Button(_("Quick game"), "quick-game", style=Style.success)] if in_server else []
    if computer:
        buttons.append(Button(_("Computer"), "first-game", style=Style.primary))
    return Post(words.lines(_("✅ Right."), say(FINISHED)), rows=[buttons])
