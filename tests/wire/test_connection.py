"""Starting, staying connected and stopping."""

import asyncio
import signal

import pytest
from discord import SessionStartLimits

from bot.chat.connection import pause_before_login
from tests.wire.api import Fault
from tests.wire.audit import stored
from tests.wire.players import ANN, ready_to_confirm, start_match, step_of, subject, to_act
from tests.wire.process import until

REGISTER = "PUT .*/commands"


async def test_a_wrong_token_gives_one_line_that_does_not_hold_it(discord, bot):
    bot.settings["discord_token"] = "not.the.token"
    await bot.spawn()
    assert await bot.ended() == 1
    (line,) = bot.log.splitlines()
    assert "Discord refused DISCORD_TOKEN" in line
    assert "not.the.token" not in line
    assert len(discord.requests) == 1


async def test_a_database_in_memory_is_refused(discord, bot):
    bot.settings["database_url"] = "sqlite:///:memory:"
    await bot.spawn()
    assert await bot.ended() == 1
    assert bot.log == "Error: The database URL names no file.\n"
    assert not discord.requests


@pytest.mark.long
async def test_commands_are_registered_again_when_one_has_changed(discord, bot):
    """The kill test shows that they are not when none has."""
    await bot.start()
    assert "oauth2/authorize" in bot.log
    assert {"challenge", "move", "roll"} <= {command["name"] for command in discord.commands}
    await bot.stop()

    (move,) = (command for command in discord.commands if command["name"] == "move")
    del move["options"][0]["autocomplete"]
    await bot.start()
    assert len(discord.sent(REGISTER)) == 2


@pytest.mark.long
async def test_play_goes_on_over_a_dropped_socket(discord, channel, bot):
    await bot.start()
    board = await start_match(discord, channel)
    discord.gateway.drop()
    # Discord keeps this click, and sends it when the session is resumed.
    asked = await (await discord.click(to_act(board), board, step_of(board))).answered()
    assert asked.answers
    assert not asked.refusal
    assert (discord.gateway.logins, discord.gateway.resumes) == (1, 1)

    # A token that is reset meanwhile ends the process, and says why.
    discord.gateway.token = "another"
    discord.gateway.drop()
    assert await bot.ended() == 1
    assert "Discord refused DISCORD_TOKEN" in bot.log.splitlines()[-1]


@pytest.mark.long
async def test_a_session_that_cannot_be_resumed_is_begun_anew(discord, channel, bot):
    await bot.start()
    board = await start_match(discord, channel)
    discord.gateway.drop(resumable=False)
    await until(lambda: discord.gateway.logins == 2)
    asked = await (await discord.click(to_act(board), board, step_of(board))).answered()
    assert asked.answers
    assert not asked.refusal


@pytest.mark.long
async def test_sigterm_finishes_the_move_in_hand_and_refuses_the_next(
    discord, channel, bot, database_url
):
    await bot.start()
    board = await ready_to_confirm(discord, channel)
    discord.faults.append(slow := Fault("/callback", delay=1))
    await discord.click(to_act(board), board, "Confirm")
    await until(lambda: not slow.times)
    bot.process.send_signal(signal.SIGTERM)
    await bot.says("Stopping")
    late = await (await discord.slash(ANN, channel, "board")).answered()
    assert "shutting down, so nothing was changed" in late.refusal

    assert await bot.ended() == 0
    ((session, _),), _ = await stored(database_url)
    assert session.match.version > subject(board)[1]
    assert subject(discord.board(channel)) == (session.id, session.match.version)
    assert session.outbox.message_id == discord.board(channel).id
    assert board.id not in discord.messages[channel]
    assert discord.gateway.close_codes == [1000]
    assert "WARNING" not in bot.log


@pytest.mark.long
async def test_a_bot_that_has_used_many_logins_waits_before_the_next(discord, bot):
    discord.logins_left = 100
    await bot.spawn()
    await bot.says("Only 100 of today's 1000 logins are left")
    await asyncio.sleep(0.3)
    assert await bot.stop() == 0
    assert discord.gateway.logins == 0


@pytest.mark.parametrize("shards", [1, 16])
def test_a_day_of_crashes_leaves_logins_to_spare(shards):
    left, seconds_left, pauses = 1000, 86_400, []
    while True:
        limits = SessionStartLimits(
            total=1000, remaining=left, reset_after=seconds_left * 1000, max_concurrency=1
        )
        pauses.append(pause_before_login(limits, shards))
        if (seconds_left := seconds_left - pauses[-1] - 2) <= 0:
            break
        left -= shards
    assert left >= 20
    assert pauses[:10] == [0] * 10
    assert max(pauses) < 120 * shards
