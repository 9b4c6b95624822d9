"""What the tests of a host's commands share."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import sqlalchemy as sa
from click.testing import CliRunner

from bot.cli import main
from bot.settings import Settings
from bot.storage.opening import opened, snapshot
from bot.storage.schema import migrate
from bot.storage.sqlite import Driver
from bot.storage.tables import metadata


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
    dump = Path(__file__).parent / "storage" / "formats" / "0001.sql"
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


async def all_rows(url):
    async with opened(url) as database, snapshot(database) as tx:
        return {
            name: {tuple(row) for row in await tx.run(table.select())}
            for name, table in metadata.tables.items()
        }


async def table_names(url):
    async with opened(url) as database, snapshot(database) as tx:
        return await tx.connection.run_sync(lambda sync: sa.inspect(sync).get_table_names())


@contextmanager
def full_disk():
    commit = Driver.commit

    async def refuse(driver):
        if driver.in_transaction:
            raise sqlite3.OperationalError("database or disk is full")
        await commit(driver)

    with patch.object(Driver, "commit", refuse):
        yield
