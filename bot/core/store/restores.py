"""Finding a backup's mark at start-up, and the record of each restore."""

import secrets
from dataclasses import dataclass

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.documents import from_json, to_json
from bot.core.store import rows
from bot.core.store.tables import restores

_MARK = sa.table("from_backup", sa.column("erased"))
_LOCK = -2  # No server has this ID, so it is free as an advisory lock.


@dataclass(slots=True)
class Restore:
    """Keys are given out again after it, so its buttons must be told from earlier ones."""

    stamp: str
    """Random, and on every button that is sent until the next restore."""
    last_keys: dict[str, int]
    """The highest in the backup, by table."""


async def is_marked(tx: Tx) -> bool:
    """Waits for any other process that is taking the mark off."""
    if tx.postgres:
        await tx.connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        await tx.run(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))
    return await tx.connection.run_sync(lambda sync: sa.inspect(sync).has_table(_MARK.name))


async def record(tx: Tx) -> None:
    """Take the mark off, and note which rows came with the backup."""
    await tx.run(sa.text(f"DROP TABLE {_MARK.name}"))
    restore = Restore(secrets.token_hex(4), await rows.last_keys(tx))
    await tx.run(restores.insert(), {"restore": to_json(restore)})


async def in_order(tx: Tx) -> list[Restore]:
    found = await tx.run(sa.select(restores.c.restore).order_by(restores.c.id))
    return [from_json(Restore, text) for text in found.scalars()]


async def erased_since(tx: Tx) -> set[int]:
    """Read from the mark the aliases of the players who were erased after the backup."""
    return set((await tx.run(_MARK.select())).scalars())
