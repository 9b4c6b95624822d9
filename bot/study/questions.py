"""A question is a position that is put to someone: a puzzle, a second try, a lesson or a vote."""

from dataclasses import replace

from bot.analysis.advice import CubeAdvice, Figures, PlayAdvice
from bot.analysis.decisions import cube_choices
from bot.analysis.mistake import Mistake
from bot.core.work import Core
from bot.engine.draft import Draft, Tap
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.plays import Play, moved
from bot.language import N_
from bot.study import fair_play

CHOICES = {
    Kind.ROLL: N_("No double"),
    Kind.DOUBLE: N_("Double"),
    Kind.TAKE: N_("Take"),
    Kind.DROP: N_("Drop"),
    Kind.BEAVER: N_("Beaver"),
}


def draft_in(state: State, taps: tuple[Tap, ...]) -> Draft | None:
    return Draft(state.position, state.dice, taps) if state.dice else None


def answer_in(state: State, kind: Kind, taps: tuple[Tap, ...] = ()) -> Event | None:
    """Make the answer of a whole play or a cube action. None if it is no answer there."""
    if kind is not Kind.MOVE:
        return Event(kind, state.decider) if kind in cube_choices(state) else None
    draft = draft_in(state, taps)
    return Event(kind, state.turn, steps=draft.play.steps) if draft and draft.play else None


async def judge(
    core: Core, guild_id: int | None, user_id: int, known: Mistake, answer: Event
) -> Mistake:
    """Measure an answer against the best that is known. The verdict on the action made stands."""
    await fair_play.require_open_to_advice(core, guild_id, user_id, known.state)
    if known.same(answer, known.best):
        return replace(known, made=answer, loss=0)
    if known.same(answer, known.made):
        return known
    advice = await core.analyst.advise(known.state, user_id, answer)
    if isinstance(advice, CubeAdvice):
        figures = known.figures or Figures(advice.chances, advice.chances, advice.equities)
        assert figures.equities
        loss = figures.equities.loss(answer.kind) - figures.equities.loss(known.best.kind)
        return replace(known, made=answer, loss=max(loss, 0), figures=figures if loss > 0 else None)
    wanted = Play(known.best.steps, moved(known.state.position, known.best.steps).points)
    best = next((one for one in advice.plays if one.play == wanted), None)
    if best is None:
        again = await core.analyst.advise(known.state, user_id, wanted)
        assert isinstance(again, PlayAdvice)
        best = again.played
    assert best
    assert advice.played
    figures = Figures(known.figures.best if known.figures else best.chances, advice.played.chances)
    loss = max(best.equity - advice.played.equity, 0)
    return replace(known, made=answer, loss=loss, figures=figures)
