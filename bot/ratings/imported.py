"""What the ratings need of results and ratings that were brought in from elsewhere."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from bot.core.database.connection import Tx
from bot.core.work import Hook, UnitOfWork


class ImportedRow(Protocol):
    rating: float | None
    """None if it is a result."""
    experience: int | None


class Imported(Protocol):
    async def file_some(self, work: UnitOfWork, guild_id: int, /) -> bool:
        """Turn some rows into results, before a replay. Return whether there were any."""

    async def sweep_some(self, work: UnitOfWork, guild_id: int, /) -> bool:
        """Delete some that are taken back, after a replay. Return whether there were any."""

    async def is_due(self, work: UnitOfWork, guild_id: int, /) -> bool: ...

    async def rows(self, tx: Tx, row_ids: Collection[int], /) -> Mapping[int, ImportedRow]:
        """Find those that are not taken back."""

    async def names(self, tx: Tx, result_ids: Sequence[int], /) -> dict[int, str]:
        """Find by player the names in these results, but for players who have been erased."""

    async def opponents(self, tx: Tx, result_ids: Sequence[int], /) -> dict[int, str]:
        """Find by result the opponent's name, unless it is taken back."""

    async def last_position(self, tx: Tx, guild_id: int, /) -> int: ...


IMPORTED = Hook[Imported]()
