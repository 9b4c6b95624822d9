"""The outboxes, but for those of matches. Each is locked with the row that it is of.

An outbox's `owner` is the kind of the job that posts it.
"""

from typing import Any, TypeVar

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.documents import from_json, to_json
from bot.core.owed import Outbox
from bot.core.store.tables import outboxes

_Box = TypeVar("_Box", bound=Outbox[Any])
_THIS = outboxes.c.owner == sa.bindparam("of"), outboxes.c.subject == sa.bindparam("key")
_READ = sa.select(outboxes.c.outbox).where(*_THIS)
_LOCK = _READ.with_for_update()
_UPDATE = outboxes.update().where(*_THIS)
_GIVEN_UP = sa.select(outboxes.c.owner, outboxes.c.subject).where(
    outboxes.c.guild_id == sa.bindparam("server"), outboxes.c.given_up == sa.true()
)


def _values(outbox: Outbox[Any]) -> dict[str, object]:
    return {"outbox": to_json(outbox), "given_up": outbox.given_up}


async def add(tx: Tx, owner: str, subject: int, guild_id: int, outbox: Outbox[Any]) -> None:
    row = {"owner": owner, "subject": subject, "guild_id": guild_id}
    await tx.run(outboxes.insert(), row | _values(outbox))


async def save(tx: Tx, owner: str, subject: int, outbox: Outbox[Any]) -> None:
    await tx.send(_UPDATE, {"of": owner, "key": subject} | _values(outbox))


async def of(tx: Tx, kind: type[_Box], owner: str, subject: int, *, lock: bool) -> _Box:
    (row,) = await tx.fetch(_LOCK if lock else _READ, {"of": owner, "key": subject})
    return from_json(kind, row.outbox)


async def servers_given_up(tx: Tx) -> list[int]:
    query = sa.select(outboxes.c.guild_id).where(outboxes.c.given_up == sa.true()).distinct()
    return [guild_id for guild_id in (await tx.run(query)).scalars() if guild_id]


async def given_up(tx: Tx, guild_id: int) -> list[tuple[str, int]]:
    return [(row.owner, row.subject) for row in await tx.fetch(_GIVEN_UP, {"server": guild_id})]
