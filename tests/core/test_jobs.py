"""One job's trouble is no other's."""

import asyncio

import pytest

from bot.core.clock import DAY, HOUR, MINUTE
from bot.core.runner import TryLaterError
from bot.core.store import jobs
from bot.core.work import transaction
from tests.harness import Sim
from tests.outages import asked, slow
from tests.tournaments.hall import Hall


@transaction
async def schedule(work, after, guild_id=None, count=1):
    for subject in range(count):
        await jobs.schedule(work.tx, "trial", subject, guild_id, work.now + after)


@pytest.mark.both_databases
@pytest.mark.parametrize("after", [0, HOUR])
async def test_a_job_that_fails_keeps_the_time_that_was_set_while_it_ran(sim, after):
    began, runs = sim.core.clock(), []

    async def trial(_):
        runs.append(sim.core.clock() - began)
        if len(runs) == 1:
            await schedule(sim.core, after)
            raise TryLaterError

    sim.core.jobs["trial"] = trial
    await schedule(sim.core, MINUTE)
    await sim.challenge()  # The simulator runs only the timers that the bot itself has set.
    await sim.wait(DAY)
    assert runs == pytest.approx([MINUTE, MINUTE + after], abs=1)


@pytest.mark.long
async def test_a_server_that_is_slow_to_open_threads_stalls_no_other(sim):
    other = Sim(sim.env, sim.make_bot, sim.dice)
    await other.start(pace="live")
    with slow(sim, f"/channels/{sim.channel.id}/threads", 2 * MINUTE):
        hall = Hall(sim)
        await hall.create(start="10m")
        await hall.enter(8)
        await sim.wait(10 * MINUTE - 20)
        await other.click(other.bob, "Give more time")
        await sim.wait(MINUTE)
        assert await hall.matches()
        assert "out of time" in other.board().content

        await other.start(players=(other.ann, other.cat))
        assert "your turn" in other.board(other.channel.threads[0]).content
        assert not sim.channel.threads
    # The requests that were so late still count, and none was made twice.
    await sim.wait(5 * MINUTE)
    assert len(asked(sim, f"/channels/{sim.channel.id}/threads")) == len(await hall.matches())
    assert all("your turn" in sim.board(thread).content for thread in sim.channel.threads)


async def test_many_slow_jobs_of_one_server_leave_room_for_others(sim):
    other, started = Sim(sim.env, sim.make_bot, sim.dice), []

    async def dawdle(subject):
        started.append(subject)
        await asyncio.sleep(HOUR)

    sim.core.jobs["trial"] = dawdle
    await schedule(sim.core, 30, sim.guild.id, count=300)
    await other.start(pace="live")
    await sim.wait(MINUTE)
    assert started
    assert "reminder" in other.board().content
    await schedule(sim.core, DAY, sim.guild.id, count=300)
    await sim.wait(HOUR)
