import pytest

from bot.core.database.opening import opened
from bot.core.store.outages import Shard
from bot.core.uptime import Uptime
from tests.harness import simulation
from tests.hosting import execute
from tests.web.processes import two_processes
from tests.wire.process import until

_CUT = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"


@pytest.mark.long
async def test_a_play_crosses_processes_even_after_their_line_was_cut(postgres_url, tmp_path):
    async with two_processes(postgres_url, tmp_path) as pair:
        await pair.play()
        assert len(await execute(postgres_url, _CUT)) == 2
        await pair.play()
        await pair.play()
        shown = await pair.boards[0].until(lambda s: s["version"] == pair.watcher.state["version"])
        assert shown["board"] == pair.watcher.state["board"]


async def test_an_outage_of_another_process_comes_to_be_known(postgres_url):
    guild_id = 1 << 22
    async with simulation(postgres_url) as sim, opened(postgres_url) as database:
        now, other = sim.core.clock(), Uptime(database)
        await other.came_up(Shard(2, 1), now - 30)
        other.went_down(Shard(2, 1), now - 20)
        await other.came_up(Shard(2, 1), now - 10)
        pauses = await until(lambda: sim.core.uptime.pauses(guild_id, now - 60, now), within=20)
    assert pauses == [(now - 20, now - 10)]
