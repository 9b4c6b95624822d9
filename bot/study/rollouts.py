"""A deeper look at one decision, as often as a member may have it."""

from collections.abc import Callable

from bot.analysis.rollout import Rollout
from bot.analysis.rollout_refusals import RolloutRefusal
from bot.core.clock import HOUR
from bot.core.limits import Rate
from bot.core.work import Core
from bot.engine.game import State
from bot.study import fair_play

ROLLOUTS = Rate(20, HOUR, RolloutRefusal.TOO_MANY)
"""For both screens together: at most five minutes of CPU."""


async def deeper(
    core: Core,
    guild_id: int | None,
    user_id: int,
    state: State,
    progress: Callable[[Rollout], None] | None = None,
) -> Rollout:
    """Roll it out, unless it is in a serious match or an open question. A refusal costs nothing."""
    await fair_play.require_open_to_advice(core, guild_id, user_id, state)
    core.analyst.check_deeper(state, user_id)
    core.limits.spend(ROLLOUTS, user_id)
    return await core.analyst.deeper(state, user_id, progress)
