"""What a player has won."""

from bot.core.work import UnitOfWork, query
from bot.ratings.model import Title
from bot.tournaments.store import tournaments


@query
async def of(work: UnitOfWork, guild_id: int, user_id: int) -> list[Title]:
    """The newest first."""
    return await tournaments.won_by(work.tx, guild_id, user_id)
