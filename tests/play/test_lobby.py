import discord
import pytest

from bot.core.clock import MINUTE
from tests.harness import labels, pinged, refusal, simulation, text_of


async def seek(sim, who, channel=None, **options):
    return (await sim.slash(who, "seek", channel, **options)).response


def room_of(sim, *members):
    hidden, shown = (discord.PermissionOverwrite(view_channel=sees) for sees in (False, True))
    overwrites = {sim.guild.default_role: hidden} | dict.fromkeys(
        [sim.env.bot.user, *members], shown
    )
    return sim.guild.create_text_channel("private", overwrites=overwrites)


@pytest.mark.both_databases
async def test_the_next_like_seek_is_paired(sim):
    waiting = await seek(sim, sim.ann, length=5)
    assert "**Ann** challenges anyone to a rated 5-point match" in text_of(waiting)
    assert "already seek" in refusal(await sim.slash(sim.ann, "seek", length=5, pace="daily"))
    for other in ({"length": 7}, {"length": 5, "pace": "relaxed"}):
        assert "challenges anyone" in text_of(await seek(sim, sim.cat, **other))
    await sim.restart()
    paired = await seek(sim, sim.bob, length=5, pace="daily")
    assert pinged(paired) == [sim.ann.id]
    match = await sim.stored()
    assert (match.names, match.terms.length, match.playing) == (("Ann", "Bob"), 5, True)
    assert (text_of(waiting), labels(waiting)) == ("The challenge from **Ann** was accepted.", [])


@pytest.mark.parametrize("blocker", [0, 1])
async def test_the_nearest_in_rating_goes_first_and_nobody_across_a_block(sim, blocker):
    await sim.slash(
        sim.admin(), "director record", winner=sim.ann, loser=sim.member("Dan"), length=7
    )
    await sim.slash(sim.players[blocker], "block", player=sim.players[1 - blocker])
    for who in (sim.ann, sim.bob):
        assert "challenges anyone" in text_of(await seek(sim, who))
    await seek(sim, sim.cat)
    assert (await sim.stored()).names == ("Bob", "Cat")


async def test_a_seek_lapses_or_is_withdrawn(sim):
    live, daily = await seek(sim, sim.ann, pace="live"), await seek(sim, sim.ann)
    assert "Only the" in refusal(await sim.click(sim.bob, "Withdraw", daily))
    await sim.click(sim.ann, "Withdraw", daily)
    await sim.wait(11 * MINUTE)
    assert "has lapsed" in text_of(live)
    for pace in ("live", "daily"):
        assert "challenges anyone" in text_of(await seek(sim, sim.bob, pace=pace))


async def test_a_live_match_waits_for_a_seeker_who_may_have_stepped_away(sim):
    await seek(sim, sim.ann, pace="live")
    await sim.wait(5 * MINUTE)
    await seek(sim, sim.bob, pace="live")
    assert "Ready" in labels(sim.messages()[-1])
    assert sim.ann.id in pinged(sim.messages()[-1])


async def test_nobody_is_paired_into_a_channel_that_they_cannot_see(sim):
    await seek(sim, sim.ann)
    assert "challenges anyone" in text_of(await seek(sim, sim.bob, room_of(sim, sim.bob)))
    await seek(sim, sim.cat, elsewhere := sim.guild.create_text_channel("other"))
    match = await sim.stored()
    assert (match.names, match.channel_id) == (("Ann", "Cat"), elsewhere.id)


@pytest.mark.both_databases
async def test_three_who_seek_at_once_make_one_match(sim):
    await sim.race(*((who, "seek") for who in (sim.ann, sim.bob, sim.cat)))
    await sim.wait(1)
    assert refusal(await sim.slash(sim.ann, "matches")).count("Watch") == 1
    assert sum("Withdraw" in labels(message) for message in sim.messages()) == 1


async def test_matches_are_listed_only_for_those_who_can_see_their_channel(sim):
    assert "No match" in refusal(await sim.slash(sim.cat, "matches"))
    await sim.start(length=5)
    await sim.set_up(score=(2, 1))
    room = room_of(sim, *sim.players)
    for _ in range(2):  # The second gets a thread.
        await sim.start(channel=room, length=7)
    listed = refusal(await sim.slash(sim.cat, "matches"))
    assert "**Ann** 2–1 **Bob**" in listed
    assert f"/{sim.channel.id}/{sim.board().id})" in listed
    assert listed.count("Watch") == 1
    assert refusal(await sim.slash(sim.ann, "matches")).count("Watch") == 3


async def test_a_match_in_a_private_thread_is_listed_for_its_members(sim):
    parent = sim.env.bot.get_channel(sim.channel.id)
    thread = await parent.create_thread(name="ours", type=discord.ChannelType.private_thread)
    for who in sim.players:
        await thread.add_user(discord.Object(who.id))
    await sim.start(channel=next(one for one in sim.channel.threads if one.id == thread.id))
    assert "Watch" in refusal(await sim.slash(sim.ann, "matches"))
    assert "No match" in refusal(await sim.slash(sim.cat, "matches"))


async def test_matches_come_in_pages_and_link_to_the_browser(
    database_url, monkeypatch, unused_tcp_port
):
    monkeypatch.setattr("bot.play.posts.lobby._PAGE_SIZE", 2)
    async with simulation(database_url, web_port=unused_tcp_port) as sim:
        for length in (1, 3, 5):
            await sim.start(length=length)
        page = (await sim.slash(sim.cat, "matches")).response
        assert text_of(page).count(f"(http://127.0.0.1:{unused_tcp_port}/") == 2
        await sim.click(sim.cat, "Next", page)
        assert "match to 1" in text_of(page)
        assert labels(page) == ["Newest"]
