"""Checking that a button's row belongs where it was pressed.

After a backup is restored keys are given out again, so an old button can name a stranger's row.
"""

from bot.model.buttons import Row
from bot.services.core import UnitOfWork, query
from bot.storage import buttons


@query
async def is_foreign(
    work: UnitOfWork, row: Row, key: int, guild_id: int | None, channel_id: int | None, user_id: int
) -> bool:
    """A row that is gone is not: its handler knows what to say."""
    found = await buttons.belonging(work.tx, row, key)
    if found is None:
        return False
    own = user_id in found.user_ids
    if row is Row.PUZZLE or (row is Row.REPORT and guild_id is None):
        return not own
    if found.guild_id != guild_id or found.channel_id not in (None, channel_id):
        return True
    return guild_id is None and not own
