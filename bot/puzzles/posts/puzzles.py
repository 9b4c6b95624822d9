"""A past mistake, asked again."""

from dataclasses import dataclass

from bot.analysis.advice import Severity
from bot.analysis.mistake import Mistake
from bot.analysis.topics import Topic, topic_of
from bot.chat import words
from bot.chat.posts import Button, Post, Style, embed
from bot.chat.refusals import ChatRefusal
from bot.engine.game import State
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.language import N_, _, decimal, say
from bot.members.model import Preferences
from bot.members.posts import pictures
from bot.play.posts.help import glossary_button
from bot.play.posts.position_buttons import position_buttons
from bot.play.words.players import player_name
from bot.puzzles.puzzles import NoneDue, Scheduled, Withheld
from bot.render.scene import Scene
from bot.study.posts.advice import task
from bot.study.posts.questions import QuestionBoard
from bot.study.posts.report import action_name, explanation
from bot.study.reports import Analysis
from bot.study.words import reports
from bot.study.words.reports import topic_name


@dataclass(frozen=True)
class Puzzle(QuestionBoard):
    prefix = "puzzle-"
    analysis: Analysis
    index: int
    preferences: Preferences
    may_attach: bool

    def __post_init__(self) -> None:
        if self.index >= len(self.analysis.report.mistakes):
            raise RefusedError(ChatRefusal.UNKNOWN_BUTTON)

    @property
    def mistake(self) -> Mistake:
        return self.analysis.report.mistakes[self.index]

    def solution(self, mistake: Mistake, answer: Mistake, scheduled: Scheduled | None) -> Post:
        """A wrong answer is compared with the best action. After a right one, the match's is."""
        wrong, judged = Severity.of(answer.loss), reports.judged(answer, words.code)
        then = _(
            "In your match: {action}, which lost {loss}.",
            action=action_name(mistake.made),
            loss=decimal(mistake.loss, 3),
        )
        why = explanation(answer if wrong else mistake)
        parts = (judged, why, then) if wrong else (judged, then, why)
        scene = Scene(mistake.state, mistake.seat, steps=answer.best.steps)
        label = _("The board shows the best play, {play}.", play=reports.action_name(answer.best))
        topic = topic_of(mistake.state)
        buttons = [
            # Translators: Another puzzle.
            Button(_("Another"), "puzzle", self._subject, Style.primary),
            Button(topic_name(topic), "puzzle-topic", (topic,)),
        ]
        return self._post(
            words.paragraphs(*parts, _comes_back(scheduled.due) if scheduled else ""),
            scene,
            [[*buttons, glossary_button()], position_buttons(mistake.state)],
            label if mistake.plays else None,
        )

    @property
    def state(self) -> State:
        return self.mistake.state

    @property
    def _subject(self) -> tuple[int, int]:
        return self.analysis.id, self.index

    def _post(
        self, text: str, scene: Scene, rows: list[list[Button]], label: str | None = None
    ) -> Post:
        first, second = map(player_name, self.analysis.names)
        source = say(
            N_("From match {match}, game {game}")
            if self.analysis.match_id
            else N_("From your upload of {first} v {second}, game {game}"),
            match=self.analysis.match_id,
            first=first,
            second=second,
            game=self.mistake.game,
        )
        page = embed(_("Puzzle"), task(self.mistake.state, None), label)
        uploads = pictures.add_board(page, scene, self.preferences, may_attach=self.may_attach)
        return Post(embed=page, rows=rows, uploads=uploads, second_embed=embed(None, text, source))


def _comes_back(due: float | None) -> str:
    if due is None:
        return _("You have learnt this puzzle, so it will not come back.")
    # Translators: {when} is such as "in 10 minutes".
    return _("This puzzle comes back {when}.", when=words.when(due))


def none_due_post(
    rest: NoneDue | Withheld, topic: Topic | None, variant: Variant | None, *, early: bool
) -> Post:
    """Say that none is due. `early` is whether the player asked to practise anyway."""
    if isinstance(rest, Withheld):
        text = _(
            "What is left to practise has to wait: it is today's puzzle, "
            "or on the board in a rated or tournament match."
        )
    elif rest.until:
        # Translators: {when} is such as "in 10 minutes".
        text = _("No puzzle is due. The next comes back {when}.", when=words.when(rest.until))
    else:
        text = _("You have learnt all these puzzles.")
    action = "puzzle-early-in" if variant else "puzzle-early-topic" if topic else "puzzle-early"
    anyway = Button(_("Practise anyway"), action, list(filter(None, (topic, variant))))
    title = topic_name(topic) if topic else _("Puzzle")
    return Post(embed=embed(title, text), rows=[] if early else [[anyway]])
