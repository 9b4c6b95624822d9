"""A second look at a decision of a report.

A report keeps only its mistakes, so the other plays come from the engine. That searches more
widely than an analysis, and can come to another verdict. The report's then stands.
"""

from dataclasses import replace

from bot.analysis.advice import Advice, CubeAdvice, Figures, PlayAdvice, RatedPlay, Severity
from bot.analysis.decisions import Decision
from bot.analysis.mistake import Mistake
from bot.core.work import Core
from bot.engine.events import Event
from bot.engine.plays import Play, moved
from bot.puzzles import daily_secret
from bot.study import fair_play

_SAME_LOSS = 0.0005


async def _advice(core: Core, guild_id: int | None, user_id: int, decision: Decision) -> Advice:
    await fair_play.require_not_live(core, guild_id, user_id, {decision.state.position})
    await daily_secret.require_not_open(core, guild_id, user_id, decision.state)
    return await core.analyst.advise(decision.state, user_id, decision.made)


def _verdicts(decision: Decision, advice: Advice) -> tuple[Mistake, Mistake]:
    """The report's and the engine's. Where the report has no mistake, the engine's if it agrees."""
    faultless = Mistake(decision.game, decision.state, decision.made, decision.made, 0)
    anew = faultless.judged_anew(decision.made, advice)
    return decision.mistake or (faultless if Severity.of(anew.loss) else anew), anew


async def second_look(
    core: Core, guild_id: int | None, user_id: int, decision: Decision
) -> Advice | None:
    """With the report's own figures for the two actions that it knows. None if they disagree."""
    advice = await _advice(core, guild_id, user_id, decision)
    told, anew = _verdicts(decision, advice)
    if not told.same(told.best, anew.best):
        return None
    if isinstance(advice, CubeAdvice):
        return advice if abs(told.loss - anew.loss) < _SAME_LOSS else None
    assert advice.played
    best, made = advice.plays[0], replace(advice.played, loss=told.loss)
    if figures := told.figures:
        best, made = replace(best, chances=figures.best), replace(made, chances=figures.made)
    plays = {one.play: one for one in (*advice.plays, made, best)}
    return PlayAdvice(tuple(sorted(plays.values(), key=lambda one: one.loss)), best.chances, made)


async def try_again(
    core: Core, guild_id: int | None, user_id: int, decision: Decision, answer: Event
) -> Mistake:
    """A legal answer, measured against what the report takes for best."""
    advice = await _advice(core, guild_id, user_id, decision)
    told, _anew = _verdicts(decision, advice)
    if told.same(answer, told.best):
        return replace(told, made=answer, loss=0)
    if told.same(answer, told.made):
        return told
    if isinstance(advice, CubeAdvice):
        figures = told.figures or Figures(advice.chances, advice.chances, advice.equities)
        assert figures.equities
        loss = figures.equities.loss(answer.kind) - figures.equities.loss(told.best.kind)
        return replace(told, made=answer, loss=max(loss, 0), figures=figures if loss > 0 else None)
    known = {one.play: one for one in (*advice.plays, advice.played) if one}

    async def rated(event: Event) -> RatedPlay:
        play = Play(event.steps, moved(decision.state.position, event.steps).points)
        if play in known:
            return known[play]
        found = await core.analyst.advise(decision.state, user_id, play)
        assert isinstance(found, PlayAdvice)
        assert found.played
        return found.played

    best, given = await rated(told.best), await rated(answer)
    figures = Figures(told.figures.best if told.figures else best.chances, given.chances)
    return replace(told, made=answer, loss=max(best.equity - given.equity, 0), figures=figures)
