"""Checking that a button's row belongs where it was pressed.

After a backup is restored keys are given out again, so an old button can name a stranger's row.
"""

from bot.core.rows import Belonging, Press, Restore, Row
from bot.core.store import rows
from bot.core.work import Core, UnitOfWork, query
from bot.play.model.clocks import MINUTE

_SLACK = 10 * MINUTE
"""For a host's clock that has been set since."""
_MATCHES_REMEMBERED = 2000


class Gate:
    def __init__(self, core: Core) -> None:
        self._core = core
        # Most clicks are on a few matches, and a match's server and start never change.
        self._matches: dict[int, Belonging] = {}

    async def is_foreign(self, row: Row, key: int, press: Press) -> bool:
        """A row that is gone is not: its handler knows what to say."""
        if _is_undone(self._core.restores, row, key, press.stamp):
            return True
        found = self._matches.get(key) if row is Row.MATCH else None
        found = found or await _belonging(self._core, row, key)
        if found and found.guild_id and row is Row.MATCH and key not in self._matches:
            if len(self._matches) >= _MATCHES_REMEMBERED:
                self._matches.clear()
            self._matches[key] = found
        return found is not None and _is_foreign(row, found, press, self._core.clock())


@query
async def _belonging(work: UnitOfWork, row: Row, key: int) -> Belonging | None:
    return await rows.belonging(work.tx, row, key)


def _is_undone(restores: list[Restore], row: Row, key: int, stamp: str) -> bool:
    """Whether the button's row was lost in the restore that followed it."""
    stamps = ["", *(restore.stamp for restore in restores)]
    if stamp not in stamps:  # Even its own restore was undone, so its rows were others.
        return True
    later = restores[stamps.index(stamp) :]
    return bool(later) and key > later[0].last_keys.get(row.name, 0)


def _is_foreign(row: Row, found: Belonging, press: Press, now: float) -> bool:
    # No button is older than its row. This holds even after a restore that went unnoticed.
    if found.made_at and press.age > max(0, now - found.made_at) + _SLACK:
        return True
    own = press.user_id in found.user_ids
    if found.private or row in (Row.PUZZLE, Row.OWN_MATCH):
        return not own
    if row is Row.REPORT and press.guild_id is None:
        return not own
    if found.guild_id != press.guild_id or found.channel_id not in (None, press.channel_id):
        return True
    return press.guild_id is None and not own
