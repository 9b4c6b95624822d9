"""Whose the rows are that buttons name."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.tables import all_tables


@dataclass(frozen=True, eq=False)
class RowKind:
    """Marks a button's argument as the key of a row: `Annotated[int, RowKind(table)]`."""

    table: sa.Table
    players: tuple[sa.ColumnElement[Any], ...] = ()
    """Give the IDs of its two players."""
    uploader: sa.ColumnElement[Any] | None = None
    """Gives the ID of the user whose alone it is, in any server."""
    only_players: bool = False
    """Whether its buttons work for its players in any server, and for nobody else."""
    channel: sa.ColumnElement[Any] | None = None
    """Gives the only channel that its buttons are in."""
    made_at: str = "made_at"

    @cached_property
    def query(self) -> sa.Select[Any]:
        first, second = self.players or (None, None)
        parts = {"channel_id": self.channel, "first": first, "second": second}
        nobody, own = sa.cast(sa.null(), sa.BigInteger), self.table.c
        return sa.select(
            own.guild_id,
            own[self.made_at].label("made_at"),
            *(
                (nobody if part is None else part).label(name)
                for name, part in (parts | {"uploader": self.uploader}).items()
            ),
        ).where(own.id == sa.bindparam("key"))


class RowOwner(NamedTuple):
    guild_id: int | None
    made_at: float | None
    channel_id: int | None
    first: int | None
    second: int | None
    uploader: int | None


async def owner(tx: Tx, row: RowKind, key: int) -> RowOwner | None:
    return next((RowOwner(*one) for one in await tx.fetch(row.query, {"key": key})), None)


async def last_keys(tx: Tx) -> dict[str, int]:
    return {
        table.name: (await tx.run(sa.select(sa.func.max(table.c.id)))).scalar() or 0
        for table in all_tables()
        if table.dialect_options["sqlite"]["autoincrement"]
    }
