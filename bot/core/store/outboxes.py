"""The outboxes. Each is locked with its match, tournament or league."""

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.documents import from_json, to_json
from bot.core.database.tables import outboxes
from bot.core.owed import Board, Outbox, Owner

_THIS = outboxes.c.owner == sa.bindparam("of"), outboxes.c.subject == sa.bindparam("key")
_READ = sa.select(outboxes.c.outbox).where(*_THIS)
_LOCK = _READ.with_for_update()
_UPDATE = outboxes.update().where(*_THIS)
_GIVEN_UP = sa.select(outboxes.c.owner, outboxes.c.subject).where(
    outboxes.c.guild_id == sa.bindparam("server"), outboxes.c.given_up == sa.true()
)


def _values(outbox: Outbox, board: Board | None) -> dict[str, object]:
    values = {"outbox": to_json(outbox), "given_up": outbox.given_up}
    return {**values, "board": to_json(board)} if board else {**values}


async def add(
    tx: Tx, owner: Owner, subject: int, guild_id: int | None, outbox: Outbox, board: Board | None
) -> None:
    row = {"owner": owner.value, "subject": subject, "guild_id": guild_id}
    await tx.run(outboxes.insert(), row | _values(outbox, board))


async def save(tx: Tx, owner: Owner, subject: int, outbox: Outbox, board: Board | None) -> None:
    await tx.send(_UPDATE, {"of": owner.value, "key": subject} | _values(outbox, board))


async def of(tx: Tx, owner: Owner, subject: int, *, lock: bool) -> Outbox:
    query = _LOCK if lock else _READ
    (row,) = await tx.fetch(query, {"of": owner.value, "key": subject})
    return from_json(Outbox, row.outbox)


async def servers_given_up(tx: Tx) -> list[int]:
    query = sa.select(outboxes.c.guild_id).where(outboxes.c.given_up == sa.true()).distinct()
    return [guild_id for guild_id in (await tx.run(query)).scalars() if guild_id]


async def given_up(tx: Tx, guild_id: int) -> list[tuple[Owner, int]]:
    rows = await tx.fetch(_GIVEN_UP, {"server": guild_id})
    return [(Owner(row.owner), row.subject) for row in rows]
