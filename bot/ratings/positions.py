"""The order in which a server's results move its ratings.

A position is a Unix second and a count within it, as one number. So an imported result can go
between two matches that were played here. Each result takes two, one for each side.
"""

from bot.core.work import UnitOfWork
from bot.ratings.model import IMPORTED
from bot.ratings.store import results

A_SECOND = 1_000_000


async def after_all(work: UnitOfWork, guild_id: int) -> int:
    """Find the position for a result of this moment. The caller has locked the server."""
    played = await results.last_position(work.tx, guild_id)
    imported = await IMPORTED.one(work.core).last_position(work.tx, guild_id)
    return max(int(work.now) * A_SECOND, played + 2, imported + 2)
