"""Copying a whole club into another database, of either kind."""

from collections.abc import Callable

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import REGCLASS

from bot.core.database.backups import MARK
from bot.core.database.connection import Database, Tx
from bot.core.database.opening import connected, explained, name_of, snapshot
from bot.core.database.refusals import StorageError
from bot.core.database.schema import migrate, require_current
from bot.core.database.tables import all_tables

_BATCH = 2000
_SQLITE_KEYS = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))


async def copy(source: Database, target: Database, copied: Callable[[str, int], None]) -> None:
    """All the rows arrive, or none. `copied` is told each table's name and size."""
    async with snapshot(source) as old:
        await require_current(old, "The source")
        # Before the migration too, so that a target that is refused is not touched.
        if not target.sqlite or (target.file and target.file.exists()):
            async with snapshot(target) as new:
                await _require_empty(new)
        await migrate(target)
        with explained(f"Nothing was copied to {name_of(target)}"):
            async with connected(target) as connection:
                new = Tx(connection)
                await _lock(new)
                await _require_empty(new)
                for table in all_tables():
                    copied(table.name, await _copy_rows(old, new, table))
                    if table.autoincrement_column is not None:
                        await _reserve_keys(new, table, await _last_key(old, table))
                # The source may be played on, which makes the copy a backup.
                await connection.exec_driver_sql(MARK)
                await connection.commit()


async def _lock(tx: Tx) -> None:
    names = ", ".join(f'"{table.name}"' for table in all_tables())
    await tx.connection.exec_driver_sql(
        f"LOCK TABLE {names} IN EXCLUSIVE MODE" if tx.postgres else "BEGIN IMMEDIATE"
    )


async def _require_empty(tx: Tx) -> None:
    for name in await tx.connection.run_sync(lambda sync: sa.inspect(sync).get_table_names()):
        any_row = sa.select(1).select_from(sa.table(name)).limit(1)
        if name != "alembic_version" and (await tx.run(any_row)).first():
            raise StorageError(f"The target already holds data, in {name}. Copy to an empty one.")


async def _copy_rows(old: Tx, new: Tx, table: sa.Table) -> int:
    count = 0
    # In the order of their keys, so that a row comes after any that it refers to.
    async with old.connection.stream(table.select().order_by(*table.primary_key)) as rows:
        async for batch in rows.partitions(_BATCH):
            await new.run(table.insert(), [row._asdict() for row in batch])
            count += len(batch)
    return count


def _sequence(table: sa.Table) -> sa.Function[str]:
    assert table.autoincrement_column is not None
    return sa.func.pg_get_serial_sequence(table.name, table.autoincrement_column.name)


async def _last_key(tx: Tx, table: sa.Table) -> int:
    """The highest ever given out. Its row may be gone while a button still carries it."""
    if tx.postgres:
        counter = sa.select(sa.func.pg_sequence_last_value(sa.cast(_sequence(table), REGCLASS)))
    else:
        counter = sa.select(_SQLITE_KEYS.c.seq).where(_SQLITE_KEYS.c.name == table.name)
    highest = sa.select(sa.func.max(table.autoincrement_column))
    return max([(await tx.run(query)).scalar() or 0 for query in (counter, highest)])


async def _reserve_keys(tx: Tx, table: sa.Table, last: int) -> None:
    if last and tx.postgres:
        await tx.run(sa.select(sa.func.setval(_sequence(table), last)))
    elif last and table.dialect_options["sqlite"]["autoincrement"]:
        await tx.run(_SQLITE_KEYS.delete().where(_SQLITE_KEYS.c.name == table.name))
        await tx.run(_SQLITE_KEYS.insert().values(name=table.name, seq=last))
