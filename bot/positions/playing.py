"""Playing on from a position, against the computer."""

from bot.core.work import Core
from bot.engine.events import Seat
from bot.engine.game import State
from bot.errors import RefusedError
from bot.play.challenges import Wish
from bot.positions.possible import require_possible
from bot.study import fair_play


async def require_playable(core: Core, guild_id: int | None, user_id: int, state: State) -> None:
    if why_off := core.analyst.why_off:
        raise RefusedError(why_off)
    require_possible(state)
    await fair_play.require_open_to_play(core, guild_id, user_id, state)


async def wish_for(
    core: Core, guild_id: int | None, user_id: int, state: State, side: Seat
) -> Wish:
    """Make the terms of a friendly in which the member has that side of the position."""
    await require_playable(core, guild_id, user_id, state)
    return Wish(start=state.swapped() if side else state, coached=True)
