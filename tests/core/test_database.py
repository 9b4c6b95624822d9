"""Transactions, and telling the database's trouble from our own mistakes."""

import asyncio
import sqlite3

import pytest
import sqlalchemy as sa

from bot.core.database.connection import Database
from bot.core.database.opening import opened
from bot.core.database.refusals import StorageError, StorageRefusal
from bot.members.store.tables import blocks
from tests.hosting import damage, execute, full_disk, migrated

pytestmark = pytest.mark.whole_bot

ADD = blocks.insert()
ABOVE = blocks.select().where(blocks.c.user_id > sa.bindparam("least"), blocks.c.blocked_id == 7)


@pytest.fixture
async def database(database_url):
    async with opened(await migrated(database_url)) as made:
        yield made


def rows(*user_ids):
    return [{"user_id": user_id, "blocked_id": 7} for user_id in user_ids]


async def users(database):
    found = await database.read(lambda tx: tx.fetch(ABOVE, {"least": 0}))
    return [row.user_id for row in found]


def running(sql):
    return lambda tx: tx.run(sa.text(sql))


async def trouble_of(attempt):
    with pytest.raises(StorageError) as raised:
        await attempt
    return raised.value.kind


@pytest.mark.both_databases
async def test_every_way_of_reading_sees_all_that_was_sent_before(database):
    async def work(tx):
        await tx.send(ADD, *rows(1, 2, 3))
        return (await tx.run(ABOVE, {"least": 1})).all(), await tx.fetch(ABOVE, {"least": 1})

    for found in await database.write(work):
        assert [tuple(row) for row in found] == [(2, 7), (3, 7)]


@pytest.mark.both_databases
async def test_a_transaction_that_fails_leaves_nothing_for_the_next(database):
    async def work(tx):
        await tx.send(ADD, *rows(1))
        await tx.run(ADD, rows(2))
        raise LookupError

    with pytest.raises(LookupError):
        await database.write(work)
    await database.write(lambda tx: tx.send(ADD, *rows(3)))
    assert await users(database) == [3]


async def test_a_commit_that_fails_leaves_nothing_for_the_next(database):
    async def work(tx):
        await tx.send(ADD, *rows(1))
        await tx.run(sa.text("PRAGMA defer_foreign_keys=ON"))
        await tx.run(sa.text("INSERT INTO events VALUES (404, 1, 0, '{}')"))

    with pytest.raises(sqlite3.IntegrityError):
        await database.write(work)
    assert await users(database) == []


async def test_a_read_on_postgresql_sees_one_moment(postgres_url):
    async def work(tx):
        before = await tx.fetch(ABOVE, {"least": 0})
        await execute(postgres_url, ADD.values(rows(1)))
        return before, await tx.fetch(ABOVE, {"least": 0})

    async with opened(await migrated(postgres_url)) as database:
        assert await database.read(work) == ([], [])
        assert await users(database) == [1]


@pytest.mark.both_databases
@pytest.mark.parametrize(
    "mistake",
    [
        "SELECT fullness FROM blocks",
        "SELECT * FROM locked",
        "SELEC 1",
        "SELECT no_space(1)",
        "INSERT INTO blocks VALUES (1, NULL)",
        "SELECT abs(-9223372036854775807 - 1)",
    ],
)
async def test_a_mistake_in_our_sql_is_a_bug_and_no_outage(database, mistake):
    with pytest.raises(sa.exc.DBAPIError):
        await database.write(running(mistake))
    with pytest.raises((sa.exc.DBAPIError, sqlite3.Error)):
        await database.write(lambda tx: tx.send(sa.text(mistake), {}))


async def test_a_full_or_damaged_file_is_named(database, database_url):
    async with full_disk(database):
        adding = database.write(lambda tx: tx.send(ADD, *rows(1)))
        assert await trouble_of(adding) is StorageRefusal.FULL
    await damage(database_url, "players")
    reading = database.read(running("SELECT * FROM players"))
    assert await trouble_of(reading) is StorageRefusal.DAMAGED


@pytest.mark.parametrize(
    ("condition", "kind"),
    [
        ("disk_full", StorageRefusal.FULL),
        ("lock_not_available", StorageRefusal.BUSY),
        ("deadlock_detected", StorageRefusal.BUSY),
        ("data_corrupted", StorageRefusal.DAMAGED),
        ("too_many_connections", StorageRefusal.UNAVAILABLE),
    ],
)
async def test_postgresqls_trouble_is_known_in_any_language(postgres_url, condition, kind):
    failing = running(f"DO $$ BEGIN RAISE {condition} USING MESSAGE = 'Kaputt'; END $$")
    async with opened(postgres_url) as database:
        assert await trouble_of(database.write(failing)) is kind


async def test_a_postgresql_that_is_gone_or_hangs_up_is_an_outage(postgres_url, tmp_path):
    hang_up = running("SELECT pg_terminate_backend(pg_backend_pid())")
    nowhere = f"postgresql://club@/club?host={tmp_path}"
    for url in (postgres_url, postgres_url.replace("@/", "@/dropped_"), nowhere):
        async with opened(url) as database:
            assert await trouble_of(database.read(hang_up)) is StorageRefusal.UNAVAILABLE


async def test_a_read_that_comes_after_closing_leaves_no_connection_open(tmp_path):
    database, open_now = Database(f"sqlite:///{tmp_path}/club.db"), []
    sa.event.listen(database.engine.sync_engine, "connect", lambda *_: open_now.append(1))
    sa.event.listen(database.engine.sync_engine, "close", lambda *_: open_now.pop())
    await database.close()
    assert await database.read(lambda tx: asyncio.sleep(0, len(open_now))) == 1
    assert open_now == []
