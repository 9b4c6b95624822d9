"""Checking that a button's row belongs where it was pressed.

After a backup is restored keys are given out again, so an old button can name a stranger's row.
"""

from typing import NamedTuple

from bot.core.clock import MINUTE
from bot.core.store import rows
from bot.core.store.restores import Restore
from bot.core.store.rows import RowKind, RowOwner
from bot.core.work import Core, UnitOfWork, query

_SLACK = 10 * MINUTE
"""For a host's clock that has been set since."""
_REMEMBERED = 4000


class Press(NamedTuple):
    guild_id: int | None
    channel_id: int | None
    user_id: int
    age: float
    """Seconds since its message was sent or edited. Discord's clock may differ from ours."""
    stamp: str
    """Empty if the database had never been restored when the button was sent."""


class KeyCheck:
    def __init__(self, core: Core) -> None:
        self._core = core
        # Most clicks are on a few matches, and a row's server and age never change.
        self._owners: dict[tuple[RowKind, int], RowOwner] = {}

    async def is_foreign(self, row: RowKind, key: int, press: Press) -> bool:
        """Tell whether to refuse the button. If its row is gone, its handler knows what to say."""
        if _is_undone(self._core.restores, row, key, press.stamp):
            return True
        if not (owner := self._owners.get((row, key)) or await _owner(self._core, row, key)):
            return False
        if owner.guild_id and not row.only_players and row.uploader is None:
            if len(self._owners) >= _REMEMBERED:
                self._owners.clear()
            self._owners[row, key] = owner
        return _is_foreign(row, owner, press, self._core.clock())


@query
async def _owner(work: UnitOfWork, row: RowKind, key: int) -> RowOwner | None:
    return await rows.owner(work.tx, row, key)


def _is_undone(restores: list[Restore], row: RowKind, key: int, stamp: str) -> bool:
    """Tell whether the button's row was lost in the restore that followed it."""
    stamps = ["", *(restore.stamp for restore in restores)]
    if stamp not in stamps:  # Even its own restore was undone, so its rows were others.
        return True
    later = restores[stamps.index(stamp) :]
    return bool(later) and key > later[0].last_keys.get(row.table.name, 0)


def _is_foreign(row: RowKind, owner: RowOwner, press: Press, now: float) -> bool:
    # No button is older than its row. This holds even after a restore that went unnoticed.
    if owner.made_at and press.age > max(0, now - owner.made_at) + _SLACK:
        return True
    if owner.uploader:
        return press.user_id != owner.uploader
    plays = press.user_id in (owner.first, owner.second)
    # A report can be opened in direct messages.
    if row.only_players or (press.guild_id is None and row.uploader is not None):
        return not plays
    if owner.guild_id != press.guild_id or owner.channel_id not in (None, press.channel_id):
        return True
    return press.guild_id is None and not plays
