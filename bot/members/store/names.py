"""The copies of a member's name that follow them when they are renamed.

Finished matches and tournaments keep the name that they were played under.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.people import Person
from bot.members.store.tables import players

SERVER, USER = (sa.bindparam(name, type_=sa.BigInteger) for name in ("server", "member"))
PLAYER = sa.select(players.c.id).where(players.c.user_id == USER).scalar_subquery()
_NAME = sa.bindparam("called", type_=sa.Text)


def theirs(table: sa.Table, player: str = "player_id") -> sa.ColumnElement[bool]:
    return (table.c.guild_id == SERVER) & (table.c[player] == PLAYER)


def values(guild_id: int, member: Person) -> dict[str, object]:
    return {"server": guild_id, "member": member.user_id, "called": member.name}


@dataclass(frozen=True, eq=False)
class NameCopy:
    column: sa.Column[str]
    whose: sa.ColumnElement[bool]

    @property
    def outdated(self) -> sa.ColumnElement[bool]:
        # An empty name is an erased one, and stays so.
        return self.whose & (self.column != _NAME) & (self.column != "")


@cache
def _any_outdated(*copies: NameCopy) -> sa.Select[Any]:
    found = sa.or_(*(sa.exists().where(one.outdated) for one in copies))
    return sa.select(sa.cast(found, sa.Integer).label("found"))


async def any_outdated(tx: Tx, copies: Sequence[NameCopy], guild_id: int, member: Person) -> bool:
    (row,) = await tx.fetch(_any_outdated(*copies), values(guild_id, member))
    return bool(row.found)


async def rename(tx: Tx, copies: Sequence[NameCopy], guild_id: int, member: Person) -> None:
    tx.forget_cached()
    for one in copies:
        update = sa.update(one.column.table).where(one.outdated).values({one.column: _NAME})
        await tx.run(update, values(guild_id, member))
