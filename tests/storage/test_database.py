"""Statements that wait for the next trip to SQLite's thread behave as if they had run."""

import sqlite3

import pytest
import sqlalchemy as sa

from bot.storage.database import Database
from bot.storage.schema import migrate
from bot.storage.tables import blocks

ADD = blocks.insert()
ABOVE = blocks.select().where(blocks.c.user_id > sa.bindparam("least"), blocks.c.blocked_id == 7)


@pytest.fixture
async def database(tmp_path):
    opened = Database(f"sqlite:///{tmp_path / 'club.db'}")
    await migrate(opened)
    yield opened
    await opened.close()


def rows(*user_ids):
    return [{"user_id": user_id, "blocked_id": 7} for user_id in user_ids]


async def users(database):
    found = await database.read(lambda tx: tx.fetch(ABOVE, {"least": 0}))
    return [row.user_id for row in found]


@pytest.mark.parametrize("count", [1, 63, 64, 65, 200])
async def test_every_way_of_reading_sees_all_that_was_sent_before(database, count):
    async def work(tx):
        await tx.send(ADD, *rows(*range(1, count + 1)))
        ran = (await tx.run(ABOVE, {"least": 0})).all()
        async with tx.connection.stream(ABOVE, {"least": 0}) as stream:
            streamed = [row async for row in stream]
        return ran, streamed, await tx.fetch(ABOVE, {"least": 0})

    for found in await database.write(work):
        assert [tuple(row) for row in found] == [(n, 7) for n in range(1, count + 1)]


@pytest.mark.parametrize("read_between", [False, True])
async def test_a_transaction_that_fails_leaves_nothing_for_the_next(database, read_between):
    async def work(tx):
        await tx.send(ADD, *rows(1))
        if read_between:
            await tx.run(blocks.select())
        await tx.send(ADD, *rows(2))
        raise LookupError

    with pytest.raises(LookupError):
        await database.write(work)
    await database.write(lambda tx: tx.send(ADD, *rows(3)))
    assert await users(database) == [3]


async def test_a_change_that_fails_only_at_the_commit_undoes_those_before_it(database):
    async def work(tx):
        await tx.send(ADD, *rows(1, 2))
        await tx.send(ADD, *rows(2))

    with pytest.raises(sqlite3.IntegrityError):
        await database.write(work)
    assert await users(database) == []
