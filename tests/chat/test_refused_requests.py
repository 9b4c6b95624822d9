"""A refused link costs no message, and one server's wait is not another's."""

from unittest.mock import patch

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.harness import Sim, labels, simulation
from tests.outages import asked, slow


@pytest.mark.parametrize("code", [50035, 240000])
async def test_a_message_that_is_refused_for_its_link_is_sent_without(database_url, caplog, code):
    dispatch = router.dispatch

    def refuse_links(*arguments, **options):
        if "club.example" in repr(options.get("json")):
            raise BackendError(400, code, "Not a well formed URL.")
        return dispatch(*arguments, **options)

    async with simulation(
        database_url, public_url="https://club.example", shard_count=1, shard_ids=[0]
    ) as sim:
        await sim.start()
        assert "Open board" in labels(sim.board())
        with patch.object(router, "dispatch", refuse_links):
            await sim.click(sim.ann, "8/5 6/5")
            await sim.click(sim.ann, "Confirm")
            assert "Open board" not in labels(sim.board())
            await sim.slash(sim.bob, "roll")
            assert "13/11" in labels(sim.board())
    assert "only without its links" in caplog.text


async def confirm_and_count_posts(sim):
    """How many of the boards went to the channel itself, and not out as replies."""
    path = f"/channels/{sim.channel.id}/messages"
    before = len(asked(sim, path))
    await sim.click(sim.ann, "8/5 6/5")
    await sim.click(sim.ann, "Confirm")
    return len(asked(sim, path)) - before


@pytest.mark.parametrize("waits_for", ["threads", "messages"])
async def test_one_servers_wait_changes_nothing_in_another(sim, waits_for):
    other = Sim(sim.env, sim.make_bot, sim.dice)
    await sim.start()
    with slow(sim, f"/channels/{other.channel.id}/{waits_for}", 280):
        await other.start(thread=waits_for == "threads")
        await sim.wait(20)
        assert await confirm_and_count_posts(sim) == 1
        await sim.wait(600)
