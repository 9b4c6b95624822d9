"""A past mistake, asked again."""

from dataclasses import dataclass

from bot.analysis.advice import Severity
from bot.analysis.mistake import Mistake
from bot.engine.draft import Draft, Tap
from bot.engine.events import Event, Kind
from bot.engine.plays import notation
from bot.errors import RefusedError
from bot.language import N_, _, decimal, say
from bot.model.players import Preferences
from bot.render.scene import Scene
from bot.services.study.reports import Analysis
from bot.ui import pictures, words
from bot.ui.play.taps import draft_rows
from bot.ui.posts import Button, Post, Style, embed
from bot.ui.refusals import AccessRefusal
from bot.ui.study.advice import task
from bot.ui.study.report import action_name, explanation

_LABELS = {
    Kind.ROLL: N_("Roll"),
    Kind.DOUBLE: N_("Double"),
    Kind.TAKE: N_("Take"),
    Kind.DROP: N_("Drop"),
}


@dataclass(frozen=True)
class Puzzle:
    analysis: Analysis
    index: int
    preferences: Preferences
    may_attach: bool

    def __post_init__(self) -> None:
        if self.index >= len(self.analysis.report.mistakes):
            raise RefusedError(AccessRefusal.UNKNOWN_BUTTON)

    @property
    def mistake(self) -> Mistake:
        return self.analysis.report.mistakes[self.index]

    def play(self, taps: tuple[Tap, ...]) -> Event:
        """The answer that a Confirm button carries."""
        draft = self.draft(taps)
        if not (draft and draft.play):
            raise RefusedError(AccessRefusal.UNKNOWN_BUTTON)
        return Event(Kind.MOVE, self.mistake.seat, steps=draft.steps)

    def cube_action(self, kind: Kind) -> Event:
        if kind not in self._cube_choices:
            raise RefusedError(AccessRefusal.UNKNOWN_BUTTON)
        return Event(kind, self.mistake.seat)

    @property
    def _cube_choices(self) -> tuple[Kind, ...]:
        state = self.mistake.state
        if state.dice:
            return ()
        return (Kind.TAKE, Kind.DROP) if state.doubled else (Kind.ROLL, Kind.DOUBLE)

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
            return self._post(text, scene, draft_rows(draft, "puzzle-", self._subject, page))
        kinds = self._cube_choices
        buttons = [Button(say(_LABELS[k]), "puzzle-cube", (*self._subject, k)) for k in kinds]
        return self._post(text, scene, [buttons])

    def solution(self, mistake: Mistake, answer: Mistake) -> Post:
        """A wrong answer is compared with the best action. After a right one, the match's is."""
        wrong, best = Severity.of(answer.loss), action_name(answer.best)
        if wrong:
            sentence = N_("❌ {action} loses {loss}. Best: {best}")
        elif answer.loss < 0.005:
            sentence = N_("✅ {action} is right.")
        else:
            sentence = N_("✅ {action} is close enough. Best: {best}")
        judged = say(
            sentence, action=action_name(answer.made), loss=decimal(answer.loss, 3), best=best
        )
        then = _(
            "In your match: {action}, which lost {loss}.",
            action=action_name(mistake.made),
            loss=decimal(mistake.loss, 3),
        )
        why = explanation(answer if wrong else mistake)
        parts = (judged, why, then) if wrong else (judged, then, why)
        scene = Scene(mistake.state, mistake.seat, steps=answer.best.steps)
        label = _("The board shows the best play, {play}.", play=notation(answer.best.steps))
        return self._post(
            words.paragraphs(*parts),
            scene,
            [[Button(_("Another"), "puzzle", self._subject, Style.primary)]],
            label if mistake.plays else None,
        )

    @property
    def _subject(self) -> tuple[int, int]:
        return self.analysis.id, self.index

    def _post(
        self, text: str, scene: Scene, rows: list[list[Button]], label: str | None = None
    ) -> Post:
        source = _(
            "From match {match}, game {game}", match=self.analysis.match_id, game=self.mistake.game
        )
        page = embed(_("Puzzle"), task(self.mistake.state, None), label)
        uploads = pictures.add_board(page, scene, self.preferences, may_attach=self.may_attach)
        return Post(embed=page, rows=rows, uploads=uploads, second_embed=embed(None, text, source))
