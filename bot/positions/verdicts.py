"""What the engine makes of a poll's answers."""

from dataclasses import dataclass

from bot.analysis.advice import Advice
from bot.analysis.mistake import Mistake
from bot.core.work import Core
from bot.engine.game import State
from bot.positions.polls import Count
from bot.study import fair_play, hints
from bot.study.tallies import answer_from

MOST_JUDGED = 8
"""Of a poll's different answers. Each takes a search."""


@dataclass(frozen=True, slots=True)
class Verdict:
    advice: Advice
    answers: dict[str, Mistake]
    """The commonest by their actions, and the best if anyone gave it."""


async def _judged(core: Core, state: State, asker: int, action: str) -> Mistake:
    answer = answer_from(state, action)
    advice = await core.analyst.advise(state, asker, answer)
    return Mistake(0, state, answer, answer, 0).judged_anew(answer, advice)


async def on_poll(core: Core, count: Count) -> Verdict:
    """Judge the commonest answers, or refuse if the channel may not be told now."""
    poll, state = count.poll, count.poll.state
    await fair_play.require_open_to_all(core, poll.guild_id, poll.asker_id, state)
    advice = await core.analyst.advise(state, poll.guild_id)
    answers = {
        action: await _judged(core, state, poll.guild_id, action)
        for place, (action, _chosen) in enumerate(count.tally)
        if place < MOST_JUDGED or action == str(advice.best)
    }
    return Verdict(advice, answers)


async def on_answer(core: Core, guild_id: int, user_id: int, state: State, action: str) -> Mistake:
    core.limits.spend(hints.HINTS, user_id)
    await fair_play.require_open_to_advice(core, guild_id, user_id, state)
    return await _judged(core, state, user_id, action)
