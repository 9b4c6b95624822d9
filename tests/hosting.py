"""What the tests of a host's commands share."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import sqlalchemy as sa
from click.testing import CliRunner

from bot.cli import main
from bot.core.database.opening import opened, snapshot
from bot.core.database.schema import migrate
from bot.core.database.tables import all_tables, metadata
from bot.settings import Settings


async def backgammon(*arguments, **settings):
    """Runs the command with only these settings, in a thread, as it starts a loop of its own."""
    env = dict.fromkeys(map(str.upper, Settings.model_fields))
    env |= {"DISCORD_TOKEN": "hunter2", "ANALYSIS_WORKERS": "0"} | settings
    runner = CliRunner(env=env, catch_exceptions=False)
    result = await asyncio.to_thread(runner.invoke, main, list(map(str, arguments)))
    assert "hunter2" not in result.output
    return result


def refused(result):
    assert result.exit_code == 1
    (line,) = result.stderr.splitlines()
    return line


def first_release(file):
    """The URL of a club that the first schema stored, with finished and live matches."""
    dump = Path(__file__).parent / "core" / "formats" / "0001.sql"
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA synchronous=OFF")
        connection.executescript(dump.read_text(encoding="utf-8"))
    return f"sqlite:///{file}"


async def migrated(url):
    async with opened(url) as database:
        await migrate(database)
    return url


async def execute(url, statement):
    """The rows, if the statement gives any."""

    async def run(tx):
        result = await tx.run(sa.text(statement) if isinstance(statement, str) else statement)
        return result.all() if result.returns_rows else None

    async with opened(url) as database:
        return await database.write(run)


async def damage(url, table):
    """Overwrite a table's first page in the SQLite file, as a failing disk might."""
    ((page,),) = await execute(url, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    file = sa.make_url(url).database

    def flush():
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            connection.execute("PRAGMA user_version=1")  # Others then read the file anew.

    await asyncio.to_thread(flush)  # A running bot needs the event loop to let go of its lock.
    with Path(file).open("r+b") as pages:  # noqa: ASYNC230
        pages.seek((page - 1) * 4096)
        pages.write(b"\xff" * 4096)


async def all_rows(url):
    async with opened(url) as database, snapshot(database) as tx:
        return {
            name: {tuple(row) for row in await tx.run(table.select())}
            for name, table in {one.name: one for one in all_tables()}.items()
        }


async def table_names(url):
    async with opened(url) as database, snapshot(database) as tx:
        return await tx.connection.run_sync(lambda sync: sa.inspect(sync).get_table_names())


SMALL_DISK = "PRAGMA max_page_count=1000"
"""With this a connection gets SQLITE_FULL at 4 MB, as it would from a disk of that size."""


@contextmanager
def heavy_rows(file):
    """Meanwhile, each row that is written needs more room than a small disk has."""
    triggers = {
        f"weigh_{name}_{change}": f"AFTER {change} ON {name}"
        for name in metadata.tables
        for change in ("INSERT", "UPDATE")
    }
    weigh = "BEGIN INSERT INTO ballast VALUES (zeroblob(5000000)); END"
    with closing(sqlite3.connect(file)) as connection:
        making = "".join(f"CREATE TRIGGER {n} {when} {weigh};" for n, when in triggers.items())
        connection.executescript(f"BEGIN IMMEDIATE; CREATE TABLE ballast (bytes); {making} COMMIT")
        yield
        dropping = "".join(f"DROP TRIGGER {name};" for name in triggers)
        connection.executescript(f"BEGIN IMMEDIATE; {dropping} DROP TABLE ballast; COMMIT")


@asynccontextmanager
async def full_disk(database):
    await database.read(lambda tx: tx.run(sa.text(SMALL_DISK)))
    with heavy_rows(database.file):
        yield
