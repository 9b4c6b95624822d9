"""Time in which nobody could move counts against nobody."""

import pytest

from bot.core.clock import MINUTE
from bot.core.database.opening import opened
from bot.core.store.outages import Shard
from bot.core.uptime import Uptime
from tests.harness import labels, refusal
from tests.hosting import full_disk, migrated


@pytest.mark.parametrize("restart", [False, True])
async def test_no_clock_runs_while_no_move_can_be_stored(sim, restart):
    await sim.start(pace="live", length=1)
    async with full_disk(sim.core.database):
        assert "disk is full" in refusal(await sim.slash(sim.ann, "move", play="8/5 6/5"))
        await sim.wait(4 * MINUTE)
    await sim.wait(20)
    if restart:
        await sim.restart()
    await sim.wait(2 * MINUTE)
    assert "Claim win" not in labels(sim.board())
    await sim.wait(MINUTE)
    assert "Claim win" in labels(sim.board())


@pytest.mark.both_databases
async def test_a_shard_that_starts_late_after_a_change_of_count_was_down_meanwhile(database_url):
    async with opened(await migrated(database_url)) as database:
        for shard, up_at in (Shard(1, 0), 1000), (Shard(2, 0), 1100), (Shard(2, 1), 5000):
            uptime = Uptime(database)
            await uptime.load(shard.of, [shard.id], up_at)
            await uptime.came_up(shard, up_at)
    assert sorted(uptime.pauses(1 << 22, 0, 5000)) == [(1000, 1100), (1100, 5000)]
