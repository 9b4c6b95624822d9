"""Going back to a mistake of a report."""

from dataclasses import replace

from bot.analysis.mistake import Mistake
from bot.core.work import Core
from bot.errors import BackgammonError
from bot.study import fair_play

_SAME_LOSS = 0.005


async def with_figures(core: Core, guild_id: int | None, user_id: int, mistake: Mistake) -> Mistake:
    """An older report has none. The engine's are added if it can be asked, and still agrees."""
    if mistake.figures:
        return mistake
    try:
        await fair_play.require_not_live(core, guild_id, user_id, {mistake.state.position})
        advice = await core.analyst.advise(mistake.state, user_id, mistake.made)
    except BackgammonError:
        return mistake
    anew = mistake.judged_anew(mistake.made, advice)
    agrees = mistake.same(anew.best, mistake.best) and abs(anew.loss - mistake.loss) < _SAME_LOSS
    return replace(mistake, figures=anew.figures) if agrees else mistake
