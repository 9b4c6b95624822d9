import asyncio
import socket

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot import monitor
from bot.app import create_bot
from bot.core.clock import HOUR, MINUTE
from bot.errors import BackgammonError
from bot.settings import Settings
from tests.harness import simulation
from tests.hosting import damage, full_disk
from tests.outages import slow


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
async def sim(database_url, port):
    async with simulation(database_url, monitor_port=port, whole=True) as running:
        yield running


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def metrics(port):
    families = text_string_to_metric_families((await get(port, "/metrics"))[1])
    return {
        " ".join([sample.name.removeprefix("backgammon_"), *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }


async def test_health_follows_the_connection_to_discord(sim, port):
    assert await get(port, "/healthz") == (200, "ok\n")
    sim.env.bot.dispatch("shard_disconnect", 0)
    await sim.env.settle()
    assert await get(port, "/healthz") == (503, "not connected to Discord\n")
    assert (await metrics(port))["connected"] == 0
    await sim.restart()
    assert await get(port, "/healthz") == (200, "ok\n")


async def test_health_needs_the_database(sim, port, database_url):
    await damage(database_url, "heartbeats")
    assert await get(port, "/healthz") == (503, "the database does not answer\n")


async def test_health_follows_the_writes(sim, port):
    async with full_disk(sim.core.database):
        await sim.challenge()
        assert (await get(port, "/healthz"))[0] == 503
    assert await get(port, "/healthz") == (200, "ok\n")


async def test_a_long_wait_on_one_route_leaves_the_bot_healthy(sim, port):
    await sim.start()
    with slow(sim, "/threads", 280):
        await sim.start(players=(sim.ann, sim.cat))
        await sim.wait(4 * MINUTE)
        assert not sim.channel.threads
        assert await get(port, "/healthz") == (200, "ok\n")


async def test_health_fails_while_all_requests_or_a_job_do_not_move(sim, port, monkeypatch):
    stalled = 503, "jobs or requests to Discord have stalled\n"
    monkeypatch.setattr(monitor, "_DISCORD_PATIENCE", 0.01)
    await sim.start(pace="live")
    with slow(sim, "", 5 * MINUTE):
        await sim.wait(2 * MINUTE)
        assert await get(port, "/healthz") == (200, "ok\n")
        await sim.wait(2.5 * MINUTE)
        assert await get(port, "/healthz") == stalled
    await sim.wait(8 * MINUTE)
    assert await get(port, "/healthz") == (200, "ok\n")

    sim.core.jobs["challenge"] = lambda _: asyncio.sleep(5 * MINUTE)
    await sim.challenge(pace="live")
    await sim.wait(14 * MINUTE)
    assert await get(port, "/healthz") == stalled
    await sim.wait(2 * MINUTE)
    assert await get(port, "/healthz") == (200, "ok\n")


async def test_the_metrics_count_interactions_by_their_outcome(sim, port):
    await sim.start()
    await sim.slash(sim.cat, "roll")
    seen = await metrics(port)
    counts = [seen[f"interactions_total {outcome}"] for outcome in ("ok", "refused", "error")]
    assert counts == [2, 1, 0]
    assert (seen["interaction_seconds_count"], seen["connected"], seen["servers"]) == (3, 1, 1)


async def test_the_metrics_show_a_failing_backup(sim, port, tmp_path):
    assert (await metrics(port))["backup_failing"] == 0
    (tmp_path / "backups").touch()
    await sim.env.advance_time(HOUR)
    assert (await metrics(port))["backup_failing"] == 1


async def test_a_port_in_use_is_named(database_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        bot = create_bot(Settings(_env_file=None, database_url=database_url, monitor_port=port))
        with pytest.raises(BackgammonError, match=f"MONITOR_PORT.*127.0.0.1.*{port}"):
            await bot.on_setup[0]()
        await bot.close()
