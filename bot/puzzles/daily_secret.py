"""Keeping the coach from giving away a daily puzzle's answer while it is open."""

from dataclasses import dataclass

from bot.core.work import Core, UnitOfWork, query
from bot.engine.game import State
from bot.errors import RefusedError
from bot.members.store import players
from bot.puzzles.daily import mistake_of
from bot.puzzles.store import daily
from bot.ratings.store import results
from bot.study.refusals import StudyRefusal


@dataclass(frozen=True, slots=True)
class OpenPuzzles:
    states: list[State]

    def __contains__(self, state: State) -> bool:
        """Whatever the score and the cube, as a near miss would mostly have the same answer."""
        return any(
            (one.position, sorted(one.dice or ())) == (state.position, sorted(state.dice or ()))
            for one in self.states
        )


@query
async def open_to(work: UnitOfWork, guild_id: int | None, user_id: int | None) -> OpenPuzzles:
    """This server's, and those of any where the asker has played or answered a puzzle.

    Or a direct message would do the trick. The bot cannot tell who is a member where.
    """
    guild_ids = {guild_id} if guild_id else set()
    if user_id and (player := await players.find(work.tx, user_id)):
        guild_ids.update(await results.servers_of(work.tx, player.id))
        guild_ids.update(await daily.servers_of(work.tx, player.id))
    latest = [await daily.latest(work.tx, one) for one in guild_ids]
    return OpenPuzzles(
        [mistake_of(one).state for one in latest if one and one.closes_at > work.now]
    )


async def require_not_open(core: Core, guild_id: int | None, user_id: int, state: State) -> None:
    if state in await open_to(core, guild_id, user_id):
        raise RefusedError(StudyRefusal.DAILY_OPEN)
