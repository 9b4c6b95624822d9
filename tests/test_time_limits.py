"""No failure or hang keeps a thread, a lock or a place."""

import asyncio
import threading

import pytest

from bot import time_limits
from bot.core import work as core
from bot.core.clock import MINUTE
from bot.core.database.refusals import StorageError
from bot.language import speaking, spoken
from bot.members.store import players
from bot.play import posting
from bot.time_limits import OverdueError, in_thread, in_thread_for
from tests.harness import text_of


async def test_stop_iteration_leaves_a_thread_as_an_error():
    with pytest.raises(RuntimeError, match="StopIteration"):
        await in_thread(next, iter(()))


async def test_threads_that_hang_leave_room_for_later_work():
    free = threading.Event()
    try:
        hung = (in_thread_for(0.05, free.wait) for _ in range(40))
        ends = await asyncio.gather(*hung, return_exceptions=True)
        assert {type(one) for one in ends} == {OverdueError}
        with speaking("de"):
            assert await in_thread(spoken) == "de"
    finally:
        free.set()


async def test_an_interaction_that_hangs_is_told_and_frees_its_channel(sim, monkeypatch):
    await sim.start()
    with monkeypatch.context() as patch:
        patch.setattr(posting, "tap", lambda *_: asyncio.sleep(10**6))
        hung = await sim.click(sim.ann, "8/5")
    await sim.wait(14 * MINUTE)
    assert "took too long" in text_of(hung)
    assert not sim.env.bot.admission._in_hand
    await sim.play(sim.ann, "8/5 6/5")


async def test_a_job_that_hangs_is_run_again(sim):
    runs = []

    async def hang_once(subject):
        runs.append(subject)
        await asyncio.sleep(10**6 * (len(runs) == 1))

    sim.core.jobs["challenge"] = hang_once
    await sim.challenge(pace="live")
    await sim.wait(12 * MINUTE + time_limits.JOB)
    assert runs == [1, 1]


@pytest.mark.both_databases
async def test_a_transaction_that_hangs_is_rolled_back(sim, monkeypatch):
    @core.transaction
    async def hang(work):
        await players.enrol(work.tx, 5)
        await asyncio.Event().wait()

    @core.query
    async def find(work):
        return await players.find(work.tx, 5)

    with monkeypatch.context() as patch:
        patch.setattr(core, "TRANSACTION", 0.05)
        with pytest.raises(StorageError):
            await hang(sim.core)
    assert await find(sim.core) is None
    await sim.start()
