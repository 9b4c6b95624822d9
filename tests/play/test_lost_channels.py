import discord
import pytest
from simcord.backend.models import Overwrite

from bot.core.clock import DAY
from bot.play.refusals import GoneError
from tests.harness import labels, refusal
from tests.play.test_clocks import time_left


async def in_a_thread(sim):
    await sim.start(thread=True)
    return sim.channel.threads[0]


def set_thread(sim, thread, **metadata):
    sim.env.backend.edit_channel(thread.id, {}, thread_metadata=metadata)


@pytest.mark.parametrize("fate", ["deleted", "locked"])
async def test_a_match_outlives_its_thread_with_its_clock_stopped(sim, fate):
    thread = await in_a_thread(sim)
    before = await sim.position(channel=thread)
    await sim.wait(2 * DAY)
    assert "no match of yours" in refusal(await sim.slash(sim.bob, "resume"))
    assert "needs no new channel" in refusal(await sim.slash(sim.bob, "resume", match=1))
    if fate == "deleted":
        sim.env.backend.delete_channel(thread.id)
    else:
        set_thread(sim, thread, locked=True)
    await sim.wait(20 * DAY)
    assert "/resume" in sim.ann.user.dm_channel.last_message.content
    assert "/resume" in refusal(await sim.slash(sim.ann, "games"))
    assert "no match of yours" in refusal(await sim.slash(sim.cat, "resume", match=1))
    await sim.slash(sim.bob, "resume")
    assert time_left(sim) == 6 * DAY
    assert await sim.position() == before
    await sim.click(sim.ann, "24/21")


async def test_a_thread_deleted_while_the_bot_was_down_costs_no_time(sim):
    thread = await in_a_thread(sim)
    await sim.restart(meanwhile=lambda: sim.env.backend.delete_channel(thread.id))
    await sim.wait(10 * DAY)
    await sim.start(players=(sim.bob, sim.cat))
    await sim.slash(sim.ann, "resume")
    assert time_left(sim, sim.channel.threads[0]) == 8 * DAY


async def test_an_archived_thread_gets_its_reminder_as_a_new_message(sim):
    thread = await in_a_thread(sim)
    board = sim.board(thread)
    set_thread(sim, thread, archived=True)
    await sim.wait(DAY)
    assert sim.board(thread).id != board.id
    assert "reminder" in sim.board(thread).content


async def test_a_tap_in_an_archived_thread_wakes_it_before_the_board_is_edited(sim):
    thread = await in_a_thread(sim)
    set_thread(sim, thread, archived=True)
    await sim.wait(0)
    before = len(sim.env.http_requests)
    await sim.click(sim.ann, "24/21", channel=thread)
    waking, editing = sim.env.http_requests[before:]
    assert (waking.path, waking.json) == (f"/channels/{thread.id}", {"archived": False})
    assert editing.path.endswith("/callback")

    await sim.click(sim.ann, "Undo", channel=thread)
    assert len(sim.env.http_requests) == before + 3


async def test_lost_access_stops_the_clock_until_it_is_back(sim):
    await sim.start()
    me, denied = sim.env.bot.user.id, discord.Permissions(view_channel=True).value
    sim.env.backend.set_overwrite(sim.channel.id, Overwrite(me, 1, 0, denied))
    await sim.wait(10 * DAY)
    assert not [request for request in sim.global_requests() if str(sim.channel.id) in request.path]
    sim.env.backend.delete_overwrite(sim.channel.id, me)
    await sim.wait(0)
    assert time_left(sim) == 8 * DAY


async def test_a_refused_post_is_not_tried_again(sim):
    await sim.start()
    path = f"/channels/{sim.channel.id}/messages"
    sim.env.inject_error("POST", path, status=403, times=None)
    await sim.wait(10 * DAY)
    assert sum(request.path == path for request in sim.env.http_requests) == 1
    assert "Claim win" not in labels(sim.board())


async def test_a_match_cannot_be_taken_where_the_opponent_cannot_see_it(sim):
    sim.env.backend.delete_channel((await in_a_thread(sim)).id)
    hidden = sim.guild.create_text_channel(
        "hidden", overwrites={sim.ann: discord.PermissionOverwrite(view_channel=False)}
    )
    await sim.wait(0)
    assert "can't see" in refusal(await sim.slash(sim.bob, "resume", hidden))


async def test_a_resumed_live_clock_waits_an_hour_for_its_player(sim):
    await sim.start(thread=True, pace="live")
    sim.env.backend.delete_channel(sim.channel.threads[0].id)
    await sim.wait(DAY)
    await sim.slash(sim.bob, "resume")
    await sim.wait(1800)
    assert time_left(sim) == 1800 + 420
    await sim.click(sim.ann, "24/21")
    assert time_left(sim) == 420


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_is_erased_30_days_after_the_bot_is_removed(sim, while_down):
    await sim.quick_match(sim.ann, sim.bob)
    await sim.start()

    def remove():
        sim.env.backend.remove_guild(sim.guild.id)

    await sim.restart(meanwhile=remove) if while_down else remove()
    await sim.wait(30 * DAY - 1)
    assert (await sim.stored(2)).playing
    await sim.wait(1)
    with pytest.raises(GoneError):
        await sim.stored(1)
    assert str(sim.guild.id) not in await sim.dump()


async def test_an_open_offer_to_resign_follows_its_match(sim):
    thread = await in_a_thread(sim)
    await sim.slash(sim.ann, "resign", thread)
    sim.env.backend.delete_channel(thread.id)
    await sim.wait(0)
    await sim.slash(sim.bob, "resume")
    await sim.click(sim.bob, "Accept", sim.messages()[-1])
    assert (await sim.state()).score == (0, 1)


async def test_a_ruling_on_a_match_whose_thread_is_gone_goes_to_its_players(sim):
    thread = await in_a_thread(sim)
    await sim.resign(sim.ann, thread)
    sim.env.backend.delete_channel(thread.id)
    await sim.slash(sim.admin(), "director correct", match=1, winner=sim.ann)
    await sim.wait(DAY)
    for player in sim.players:
        [notice] = player.user.dm_channel.history()
        assert "corrected the result" in notice.content
