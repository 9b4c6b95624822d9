"""Losing sight of a match's channel gives back no time, and takes away no result."""

import discord
import pytest

from bot.core.clock import DAY, HOUR, MINUTE
from tests.harness import labels, refusal, text_of
from tests.outages import deny, failing, unavailable
from tests.play.test_clocks import time_left
from tests.play.test_places import hidden_from_ann, private_thread


def told(player):
    return [one for one in player.user.dm_channel.history() if "can no longer see" in one.content]


async def claim(sim, channel=None):
    await sim.click(sim.bob, "Claim win", channel=channel)
    assert "Ann: 1500 → **1" in text_of(sim.board(channel))


@pytest.mark.parametrize("place", ["channel", "thread", "private thread"])
@pytest.mark.parametrize("days", [0, 3])
async def test_a_player_who_is_shut_out_can_move_the_match_with_the_time_they_had(sim, place, days):
    await sim.slash(sim.ann, "preferences", reminders="none")
    lobby = await hidden_from_ann(sim, place)
    await sim.wait(days * DAY)
    assert [len(told(player)) for player in sim.players] == [bool(days)] * 2
    await sim.slash(sim.ann, "resume", lobby)
    assert time_left(sim, lobby) == (8 - days) * DAY
    assert not [one for one in sim.messages() if "24/21" in labels(one)]
    await sim.click(sim.ann, "24/21", channel=lobby)


async def test_a_live_clock_runs_out_though_its_player_hides(sim):
    await sim.start(pace="live")
    deny(sim, sim.channel, sim.ann, view_channel=True)
    await sim.wait(7 * MINUTE)
    assert len(told(sim.ann)) == 1
    await claim(sim)


async def test_leaving_a_private_thread_once_the_time_is_out_brings_none_back(sim):
    thread = private_thread(sim, sim.bob, sim.env.bot.user)
    await sim.start(channel=thread)
    await sim.wait(9 * DAY)
    sim.env.backend.remove_thread_member(thread.id, sim.ann.id)
    await sim.slash(sim.ann, "resume")
    await claim(sim)


@pytest.mark.parametrize("days", [0.5, 6, 9])
async def test_taking_the_bot_out_of_ones_thread_brings_no_time_back(sim, days):
    thread = private_thread(sim, sim.bob, sim.env.bot.user)
    await sim.start(channel=thread)
    await sim.wait(days * DAY)
    sim.env.backend.remove_thread_member(thread.id, sim.env.bot.user.id)
    await sim.wait(0)
    await sim.slash(sim.ann, "resume")
    if days < 8:
        assert time_left(sim) == (8 - days) * DAY
        await sim.wait((8 - days) * DAY)
    await claim(sim)


async def test_closing_a_live_match_for_a_moment_earns_no_hour(sim):
    await sim.start(pace="live")
    deny(sim, sim.channel, sim.env.bot.user, send_messages=True)
    await sim.wait(10)
    deny(sim, sim.channel, sim.env.bot.user)
    await sim.wait(7 * MINUTE + 10)
    await claim(sim)


async def test_leaving_the_server_and_coming_back_without_the_role_loses_on_time(sim):
    role = sim.guild.create_role("Players")
    sim.ann, sim.bob = (sim.member(name, roles=[role]) for name in ("Ann", "Bob"))
    hidden, shown = (discord.PermissionOverwrite(view_channel=sees) for sees in (False, True))
    rules = {sim.guild.default_role: hidden, role: shown, sim.env.bot.user: shown}
    club = sim.guild.create_text_channel("club", overwrites=rules)
    await sim.start(channel=club, players=(sim.ann, sim.bob))
    sim.guild.remove_member(sim.ann)
    sim.guild.add_member(sim.ann.user)
    await sim.wait(61 * DAY)
    assert "Ann: 1500 → **1" in text_of(sim.board(club))


async def test_a_player_who_is_shut_out_at_the_last_moment_gets_one_reprieve_a_match(sim):
    await sim.start((3, 1), (2, 1), (6, 5))
    await sim.wait(7.5 * DAY)
    deny(sim, sim.channel, sim.ann, view_channel=True)
    await sim.wait(0.5 * DAY)
    assert told(sim.ann)
    assert time_left(sim) == DAY
    lobby = sim.guild.create_text_channel("lobby")
    await sim.slash(sim.ann, "resume", lobby)
    assert time_left(sim, lobby) == DAY

    await sim.slash(sim.ann, "move", lobby, play="8/5 6/5")
    await sim.slash(sim.bob, "roll", lobby)
    await sim.slash(sim.bob, "move", lobby, play="13/11 6/5")
    assert time_left(sim, lobby) == DAY
    deny(sim, lobby, sim.ann, view_channel=True)
    await sim.wait(DAY)
    await claim(sim, lobby)


async def test_the_notice_waits_until_discord_takes_it(sim):
    await hidden_from_ann(sim, "channel")
    with failing(sim, "/users/@me/channels"):
        await sim.wait(DAY + MINUTE)
    await sim.wait(HOUR)
    assert len(told(sim.ann)) == 1


async def test_hiding_from_every_channel_leaves_the_opponent_a_way_to_go_on(sim):
    await sim.start(thread=True)
    deny(sim, sim.channel, sim.ann, view_channel=True)
    sim.env.backend.delete_channel(sim.channel.threads[0].id)
    lobby = sim.guild.create_text_channel("lobby")
    await sim.wait(0)
    assert "can't see" in refusal(await sim.slash(sim.bob, "resume"))
    deny(sim, lobby, sim.ann, view_channel=True)
    await sim.slash(sim.bob, "resume")
    await sim.wait(8 * DAY)
    await claim(sim)


@pytest.mark.both_databases
@pytest.mark.parametrize("restart", [False, True])
async def test_a_servers_outage_between_two_reminders_costs_nothing(sim, restart):
    await sim.start(pace="live")
    await sim.wait(65)
    with unavailable(sim):
        await sim.wait(290)
    await sim.wait(1)
    if restart:
        await sim.restart(crash=True)
    await sim.slash(sim.ann, "board")
    left = 351 if restart else 354  # The simulator takes 3 s to log in.
    assert time_left(sim) == left
    await sim.wait(left - 1)
    assert "Claim win" not in labels(sim.board())
    await sim.wait(1)
    await claim(sim)
