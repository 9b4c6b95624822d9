"""The kinds of channel that a match can be in, and what Discord can refuse there."""

import discord
import pytest

from bot.core.clock import DAY, HOUR
from tests.harness import labels, pinged, refusal, text_of
from tests.outages import asked, deny, failing, unavailable
from tests.play.test_clocks import time_left
from tests.play.test_lost_channels import in_a_thread, set_thread

PRIVATE = discord.ChannelType.private_thread.value


def thread_of_ann(sim, parent, **options):
    sim.env.backend.create_thread(parent.id, "table", sim.ann.id, **options)
    return parent.threads[-1]


def private_thread(sim, *members):
    deny(sim, sim.channel, sim.env.bot.user, manage_threads=True)  # It opens all threads.
    thread = thread_of_ann(sim, sim.channel, type=PRIVATE)
    for member in members:
        sim.env.backend.add_thread_member(thread.id, member.id)
    return thread


@pytest.mark.parametrize("kind", ["text", "forum"])
async def test_an_uncached_thread_needs_no_send_messages_in_its_parent(sim, kind):
    parent = getattr(sim.guild, f"create_{kind}_channel")("threads-only")
    deny(sim, parent, sim.env.bot.user, send_messages=True)
    thread = thread_of_ann(sim, parent)
    await sim.start(channel=thread)
    set_thread(sim, thread, archived=True)
    await sim.wait(0)
    assert sim.env.bot.get_channel(thread.id) is None
    deny(sim, sim.channel, sim.cat, send_messages=True)  # Any change has all matches looked at.
    await sim.wait(DAY)
    assert "reminder" in sim.board(thread).content
    assert sim.board(thread).attachments
    assert time_left(sim, thread) == 7 * DAY


async def test_a_match_that_awaits_its_thread_outlasts_its_servers_outage(sim):
    with failing(sim, "/channels/*/threads"):
        await sim.start(thread=True)
    with unavailable(sim):
        await sim.wait(2 * DAY)
    await sim.wait(1)
    assert time_left(sim, sim.channel.threads[0]) == pytest.approx(8 * DAY, abs=1)
    assert not sim.ann.user.dm_channel.history()


async def test_nobody_loses_on_time_in_a_servers_outage(sim):
    await sim.start(pace="live")
    with unavailable(sim):
        await sim.wait(HOUR)
    await sim.wait(1)
    assert "Claim win" not in labels(sim.board())
    assert pinged(sim.board()) == [sim.ann.id]
    await sim.click(sim.ann, "24/21")
    assert time_left(sim) == 420


async def test_a_private_thread_is_refused_until_the_bot_is_in_it(sim):
    thread, me = private_thread(sim, sim.bob), sim.env.bot.user
    for opponent in (sim.bob, None):
        options = {"opponent": opponent} if opponent else {}
        assert me.mention in refusal(await sim.slash(sim.ann, "challenge", thread, **options))
    sim.env.backend.add_thread_member(thread.id, me.id)
    await sim.start(channel=thread)
    await sim.wait(DAY)
    assert "reminder" in sim.board(thread).content


async def test_a_match_goes_on_when_the_bot_is_let_back_into_its_private_thread(sim):
    me = sim.env.bot.user
    thread = private_thread(sim, sim.bob, me)
    await sim.start(channel=thread)
    sim.env.backend.remove_thread_member(thread.id, me.id)
    await sim.wait(10 * DAY)
    sim.env.backend.add_thread_member(thread.id, me.id)
    await sim.wait(0)
    assert time_left(sim, thread) == 8 * DAY


@pytest.mark.parametrize("code", [160006, 160007, 200001])
async def test_a_thread_that_is_refused_is_not_asked_for_again_and_the_players_hear(sim, code):
    with failing(sim, "/channels/*/threads", status=400, code=code):
        await sim.start(thread=True)
        await sim.wait(10 * DAY)
    assert len(asked(sim, "/channels/*/threads")) == 1 + (code == 200001)
    notice = sim.messages()[-1]
    assert "refused me a thread" in notice.content
    assert sorted(pinged(notice)) == [sim.ann.id, sim.bob.id]
    await sim.slash(sim.bob, "resume")
    assert time_left(sim) == 8 * DAY


async def test_a_title_that_is_blocked_gives_way_to_one_without_names(sim):
    sim.env.inject_error("POST", "/channels/*/threads", status=400, code=200001)
    thread = await in_a_thread(sim)
    assert thread.name == "1: Backgammon"
    assert "your turn" in sim.board(thread).content


async def test_names_lose_their_direction_marks_and_line_breaks(sim):
    dan = sim.member("dan", nick="\u202eDan\n\u2067the\u2028Man\u200f")
    await sim.start(players=(dan, sim.bob), thread=True)
    (thread,) = sim.channel.threads
    assert thread.name == "1: Dan the Man v Bob"
    await sim.slash(dan, "move", thread, play="8/5 6/5")
    await sim.slash(sim.bob, "roll", thread)
    await sim.slash(sim.bob, "move", thread, play="13/11 6/5")
    await sim.resign(sim.bob, thread)
    for command in ("profile", "leaderboard"):
        assert "Dan the Man" in text_of(await sim.slash(dan, command))
    await dan.autocomplete(thread, "export", "match", "")
    sent = ascii([request.json for request in sim.env.http_requests])
    assert not [mark for mark in ("202e", "2067", "2028", "200f") if rf"\u{mark}" in sent]


async def hidden_from_ann(sim, place):
    """A match in which Ann is to play. Returns a channel that both can still see."""
    lobby = sim.guild.create_text_channel("lobby")
    if place == "private thread":
        thread = private_thread(sim, sim.bob, sim.env.bot.user)
        await sim.start(channel=thread)
        sim.env.backend.remove_thread_member(thread.id, sim.ann.id)
    else:
        await sim.start(thread=place == "thread")
        deny(sim, sim.channel, sim.ann, view_channel=True)
    return lobby


async def test_a_player_who_cannot_see_the_match_can_resign_it_from_elsewhere(sim):
    lobby = await hidden_from_ann(sim, "channel")
    await sim.wait(2 * DAY)
    await sim.resign(sim.ann, lobby)
    await sim.wait(0)
    assert "Ann resigned" in text_of(sim.board())
    assert pinged(sim.board()) == [sim.bob.id]
    assert not sim.messages(lobby)


async def test_the_clock_goes_on_if_discord_will_not_say_who_can_see(sim):
    with failing(sim, "/guilds/*/members/*", status=403):
        await sim.start()
        await sim.wait(8 * DAY)
    assert "Claim win" in labels(sim.board())
    assert len(asked(sim, "/guilds/*/members/*", "GET")) == 1 + 3  # At Accept, and at each alarm.


async def confirm(sim):
    for label in ("8/5", "6/5", "Confirm"):
        await sim.click(sim.ann, label)
    assert pinged(sim.board()) in ([], [sim.bob.id])
    assert "Roll" in labels(sim.board())
    assert sum(bool(message.embeds) for message in sim.messages()) == 1


def follow_ups(sim):
    return [one for one in asked(sim, "/webhooks/*") if one.json.get("embeds")]


async def test_a_board_that_replaces_the_clicked_one_is_no_reply_to_it(sim):
    await sim.start()
    before = len(follow_ups(sim))
    await confirm(sim)
    assert len(follow_ups(sim)) == before
    assert sim.board().reference is None


@pytest.mark.parametrize("status", [403, 503])
async def test_it_follows_up_if_the_plain_message_fails(sim, status):
    await sim.start()
    with failing(sim, "/channels/*/messages", status=status):
        await confirm(sim)
