"""Going back to a mistake of a report."""

from dataclasses import replace

from bot.analysis.mistake import Mistake
from bot.core.work import Core
from bot.engine.events import Event
from bot.engine.game import State
from bot.errors import BackgammonError
from bot.puzzles import daily_secret
from bot.study import fair_play

_SAME_LOSS = 0.005


async def with_figures(core: Core, guild_id: int | None, user_id: int, mistake: Mistake) -> Mistake:
    """An older report has none. The engine's are added if it can be asked, and still agrees."""
    if mistake.figures:
        return mistake
    try:
        await fair_play.require_not_live(core, guild_id, user_id, {mistake.state.position})
        anew = await _judged(core, user_id, mistake, mistake.made)
    except BackgammonError:
        return mistake
    agrees = mistake.same(anew.best, mistake.best) and abs(anew.loss - mistake.loss) < _SAME_LOSS
    return replace(mistake, figures=anew.figures) if agrees else mistake


async def require_answerable(core: Core, guild_id: int | None, user_id: int, state: State) -> None:
    await fair_play.require_not_live(core, guild_id, user_id, {state.position})
    await daily_secret.require_not_open(core, guild_id, user_id, state)


async def answered(
    core: Core, guild_id: int | None, user_id: int, mistake: Mistake, answer: Event
) -> Mistake:
    """A puzzle's answer. The report's verdict on the two actions that it knows is kept."""
    await require_answerable(core, guild_id, user_id, mistake.state)
    if mistake.same(answer, mistake.best):
        return replace(mistake, made=answer, loss=0)
    if mistake.same(answer, mistake.made):
        return mistake
    return await _judged(core, user_id, mistake, answer)


async def _judged(core: Core, user_id: int, mistake: Mistake, action: Event) -> Mistake:
    return mistake.judged_anew(action, await core.analyst.advise(mistake.state, user_id, action))
