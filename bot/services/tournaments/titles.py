"""What a player has won."""

from bot.model.tournaments import Title
from bot.services.core import UnitOfWork, query
from bot.storage.tournaments import tournaments


@query
async def of(work: UnitOfWork, guild_id: int, user_id: int) -> list[Title]:
    """The newest first."""
    return await tournaments.won_by(work.tx, guild_id, user_id)
