"""Dumps of databases, which any simulation can take for its own."""

import asyncio
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from alembic import command

from bot.core.database import schema
from bot.core.database.opening import opened

FOLDER = Path(__file__).parent / "formats"
# The Discord IDs in the dumps: the server, its channel, Ann, Bob and Cat.
_IDS = [f"14560744439808000{end}" for end in (17, 20, 21, 22, 23)]
_FURTHER = 9 * 10**17


def _ids_of(sim):
    return [str(one.id) for one in (sim.guild, sim.channel, sim.ann, sim.bob, sim.cat)]


def _swapped(dump, old_ids, new_ids):
    new = dict(zip(old_ids, new_ids, strict=True))
    return re.sub("|".join(old_ids), lambda old: new[old[0]], dump)


def standard_ids(sim, dump):
    return _swapped(dump, _ids_of(sim), _IDS)


async def restore(sim, name, channels=(), down_for=0, edit=str):
    """Restart on a dump, as this simulation's server, members and further channels."""
    further = [str(_FURTHER + number) for number in range(len(channels))]
    new_ids = _ids_of(sim) + [str(channel.id) for channel in channels]
    dump = _swapped(edit((FOLDER / name).read_text("utf-8")), _IDS + further, new_ids)
    database = sim.core.database

    def replace_the_database():
        if database.file:
            database.file.unlink()
        with closing(sqlite3.connect(database.file or ":memory:", check_same_thread=False)) as rows:
            rows.executescript(dump)
            rows.execute("PRAGMA journal_mode=WAL")  # As in use. Or it would pass for a backup.
            if not database.file:
                with ThreadPoolExecutor() as apart:  # This thread's loop is running.
                    apart.submit(asyncio.run, _to_postgres(rows, database.url)).result()

    await sim.restart(down_for, meanwhile=replace_the_database)


async def _to_postgres(rows, url):
    async with opened(url) as database, database.engine.begin() as connection:
        await connection.run_sync(_fill, rows)


def _fill(connection, rows):
    """With the dump's own schema, so that the bot upgrades it."""
    connection.exec_driver_sql("DROP SCHEMA public CASCADE")
    connection.exec_driver_sql("CREATE SCHEMA public")
    (revision,) = rows.execute("SELECT * FROM alembic_version").fetchone()
    command.upgrade(schema._config(connection), revision)
    (old := sa.MetaData()).reflect(connection, only=lambda name, _: name != "alembic_version")
    rows.row_factory = sqlite3.Row
    for table in old.sorted_tables:
        for row in rows.execute(f"SELECT * FROM {table.name}"):
            connection.execute(table.insert(), dict(row))
        if (key := table.autoincrement_column) is not None:
            sequence = sa.func.pg_get_serial_sequence(table.name, key.name)
            connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(key))))
