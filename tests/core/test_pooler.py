"""The bot behind PgBouncer."""

import asyncio

import pytest
import sqlalchemy as sa

from bot.core.database.opening import opened
from bot.core.database.refusals import StorageError
from tests.core.pooler import pgbouncer
from tests.hosting import all_rows, backgammon, execute, first_release, migrated, refused
from tests.web.processes import two_processes
from tests.wire.api import stand_in
from tests.wire.audit import audit, caught_up
from tests.wire.players import Crowd
from tests.wire.process import Bot
from tests.wire.test_kills import play_on, tables

pytestmark = pytest.mark.long

MODES = pytest.mark.parametrize("pooled", ["session", "transaction"], indirect=True)
PREPARED = "SELECT name FROM pg_prepared_statements"


@pytest.fixture
async def pooled(request, postgres_server, postgres_url):
    async with pgbouncer(postgres_server, postgres_url, request.param) as url:
        yield url


@MODES
async def test_a_crowd_plays_through_it(pooled, postgres_url, tmp_path):
    async with stand_in() as discord, Bot(discord, tmp_path, database_url=pooled) as bot:
        crowd, channels = Crowd(discord), tables(discord, servers=2, each=3)
        await bot.start()
        async with crowd.playing(channels):
            await play_on(crowd, 80)
        await caught_up(pooled)
        assert await bot.stop() == 0
        assert (await audit(crowd, postgres_url))["matches"] >= len(channels)
    assert "Traceback" not in bot.log, bot.log
    assert "The database failed" not in bot.log, bot.log


@MODES
async def test_the_hosts_commands_work_through_it(pooled, postgres_url, tmp_path):
    club = await migrated(first_release(tmp_path / "club.db"))
    assert (await backgammon("copy", club, pooled)).exit_code == 0
    back = f"sqlite:///{tmp_path / 'back.db'}"
    assert (await backgammon("copy", pooled, back)).exit_code == 0
    assert await all_rows(club) == await all_rows(postgres_url) == await all_rows(back)
    for command in ("rebuild", "check"):
        assert (await backgammon(command, DATABASE_URL=pooled)).exit_code == 0


@MODES
async def test_a_servers_lock_holds_and_is_waited_for_only_so_long(pooled, monkeypatch):
    monkeypatch.setattr("bot.core.database.postgres._LOCK_WAIT", "50ms")

    async def hold(tx):
        await tx.lock_server(1)
        with pytest.raises(StorageError, match="database is busy"):
            await database.write(lambda other: other.lock_server(1))

    async with opened(pooled) as database:
        for _ in range(4):
            await database.write(hold)


@pytest.mark.parametrize("pooled", ["transaction"], indirect=True)
async def test_nothing_is_left_in_a_session_that_others_get(pooled, postgres_url):
    assert await execute(postgres_url, PREPARED)
    async with opened(await migrated(pooled)) as database:
        reading = (database.read(lambda tx: tx.run(sa.text(PREPARED))) for _ in range(30))
        assert not any(found.all() for found in await asyncio.gather(*reading))
        async with database.engine.connect() as connection:
            await connection.execution_options(isolation_level="AUTOCOMMIT")
            assert await connection.scalar(sa.text("SHOW lock_timeout")) == "0"


@pytest.mark.parametrize("pooled", ["session"], indirect=True)
async def test_two_processes_hear_each_other_in_session_mode(pooled, tmp_path):
    async with two_processes(pooled, tmp_path) as pair:
        await pair.play()
        await pair.play()
        shown = await pair.boards[0].until(lambda s: s["version"] == pair.watcher.state["version"])
        assert shown["board"] == pair.watcher.state["board"]


@pytest.mark.parametrize("pooled", ["transaction"], indirect=True)
async def test_two_processes_are_refused_in_transaction_mode(pooled, tmp_path):
    shards = {"DATABASE_URL": pooled, "SHARD_COUNT": "2", "SHARD_IDS": "0"}
    async with stand_in() as discord, Bot(discord, tmp_path, **shards) as bot:
        await bot.spawn()
        assert await bot.ended() == 1
    assert "use its session mode" in bot.log.splitlines()[-1]
    assert "use its session mode" in (await backgammon("check", **shards)).output


@pytest.mark.parametrize("pooled", ["statement"], indirect=True)
async def test_statement_mode_is_refused(pooled):
    assert "statement pooling" in refused(await backgammon("rebuild", DATABASE_URL=pooled))
