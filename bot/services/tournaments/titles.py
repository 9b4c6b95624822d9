"""What a player has won."""

from datetime import UTC, datetime

from bot.services.core import UnitOfWork, query
from bot.storage.tournaments import tournaments


@query
async def of(work: UnitOfWork, guild_id: int, user_id: int) -> list[str]:
    """Such as `Spring Cup (2026)`, the newest first. They are users' text, not yet escaped."""
    won = await tournaments.won_by(work.tx, guild_id, user_id)
    return [f"{name} ({datetime.fromtimestamp(at, UTC).year})" for name, at in won]
