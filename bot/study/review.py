"""A second look at a decision of a report.

A report keeps only its mistakes, so the other plays come from the engine. That searches more
widely than an analysis, and can come to another verdict. The report's then stands.
"""

from dataclasses import replace

from bot.analysis.advice import Advice, CubeAdvice, PlayAdvice, Severity
from bot.analysis.decisions import ReportedDecision
from bot.analysis.mistake import Mistake
from bot.core.work import Core
from bot.engine.events import Event
from bot.study import fair_play, questions

_SAME_LOSS = 0.0005


async def _advice(
    core: Core, guild_id: int | None, user_id: int, decision: ReportedDecision
) -> Advice:
    await fair_play.require_open_to_advice(core, guild_id, user_id, decision.state)
    return await core.analyst.advise(decision.state, user_id, decision.made)


def _verdicts(decision: ReportedDecision, advice: Advice) -> tuple[Mistake, Mistake]:
    """The report's and the engine's. Where the report has no mistake, the engine's if it agrees."""
    faultless = Mistake(decision.game, decision.state, decision.made, decision.made, 0)
    anew = faultless.judged_anew(decision.made, advice)
    return decision.mistake or (faultless if Severity.of(anew.loss) else anew), anew


async def second_look(
    core: Core, guild_id: int | None, user_id: int, decision: ReportedDecision
) -> Advice | None:
    """Advise, with the report's figures for the two actions it knows. None if they disagree."""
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
    core: Core, guild_id: int | None, user_id: int, decision: ReportedDecision, answer: Event
) -> Mistake:
    """Judge another answer, against what the report takes for best."""
    if not (known := decision.mistake):
        known, _ = _verdicts(decision, await _advice(core, guild_id, user_id, decision))
    return await questions.judge(core, guild_id, user_id, known, answer)
