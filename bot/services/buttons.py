"""Checking that a button's row belongs where it was pressed.

After a backup is restored keys are given out again, so an old button can name a stranger's row.
"""

from bot.competition.clocks import MINUTE
from bot.model.buttons import Press, Row
from bot.services.core import UnitOfWork, query
from bot.storage import buttons

_SLACK = 10 * MINUTE
"""For a host's clock that has been set since."""


@query
async def is_foreign(work: UnitOfWork, row: Row, key: int, press: Press) -> bool:
    """A row that is gone is not: its handler knows what to say."""
    found = await buttons.belonging(work.tx, row, key)
    if found is None:
        return False
    own = press.user_id in found.user_ids
    if row in (Row.PUZZLE, Row.OWN_MATCH) or (row is Row.REPORT and press.guild_id is None):
        return not own
    if found.guild_id != press.guild_id or found.channel_id not in (None, press.channel_id):
        return True
    if found.made_at and press.age > max(0, work.now - found.made_at) + _SLACK:
        return True  # No button is older than its row.
    return (press.guild_id is None or found.private) and not own
