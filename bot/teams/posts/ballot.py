"""The private board on which a member votes."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat import words
from bot.chat.posts import Button, Post, embed
from bot.engine.game import State
from bot.language import _
from bot.members.posts import pictures
from bot.play.model.views import MatchView
from bot.play.posts.board import score_line, standing
from bot.play.posts.controls import add_buttons
from bot.play.posts.names import escaped_names
from bot.play.words import turns
from bot.render.scene import Scene
from bot.study.posts.questions import QuestionBoard
from bot.teams.model import Teammate


@dataclass(frozen=True)
class Ballot(QuestionBoard):
    prefix = "vote-"

    view: MatchView
    voter: Teammate
    may_attach: bool
    note: str = ""

    @property
    def state(self) -> State:
        return self.view.match.state

    @property
    def _subject(self) -> tuple[int, int]:
        return self.view.id, self.view.match.version

    def _post(self, text: str, scene: Scene, rows: Sequence[Sequence[Button]]) -> Post:
        view, liked = self.view, self.voter.player.preferences
        page = embed(_("Your vote"), score_line(view, self.state))
        uploads = pictures.add_board(page, scene, liked, may_attach=self.may_attach)
        asked = turns.to_act(self.state, escaped_names(view)[self.state.decider])
        below = words.paragraphs(standing(view, self.state), words.lines(self.note, asked, text))
        browser = [Button(_("In the browser"), "vote-browser", (view.id,))] if view.link else []
        return Post(
            None, page, add_buttons(rows, browser), uploads, second_embed=embed(None, below)
        )
