"""From no settings to a finished game. `.ci/wheel` and `.ci/arm` run this on new installations."""

import os

import pytest

from tests.web.club import free_port
from tests.wire.payloads import BOT_ID
from tests.wire.players import ANN, BOB, step_of, subject, to_act
from tests.wire.process import until
from tests.wire.terminal import at_terminal

pytestmark = pytest.mark.long
WITHOUT_ENGINE = bool(os.environ.get("WITHOUT_ENGINE"))


async def play_a_game(discord, channel):
    """Against the computer if there is one. Any steps will do, and so any dice."""
    options = {"opponent": BOB} if WITHOUT_ENGINE else {"opponent": BOT_ID}
    asked = await discord.slash(ANN, channel, "challenge", length=1, thread=False, **options)
    await asked.answered()
    if WITHOUT_ENGINE:
        await discord.click(BOB, asked.answers[0], "Accept")

    def ending():
        return next((m for m in discord.messages[channel].values() if "Rematch" in m.buttons), None)

    for _ in range(2000):
        await until(lambda: ending() or subject(discord.board(channel)))
        if ending():
            break
        board = discord.board(channel)
        label = step_of(board, lambda labels: min(set(labels) - {"Sign in"}))
        await (await discord.click(to_act(board), board, label)).answered()
    return ending()


async def test_the_bot_that_setup_sets_up_plays_a_game(discord, channel, tmp_path):
    port = free_port()
    async with at_terminal(discord, tmp_path, "setup") as terminal:
        await terminal.shows("https://discord.com/developers/applications")
        await terminal.answer_unseen("\nToken", "the-client-secret")
        await terminal.shows("Discord does not know that token")
        await terminal.answer_unseen("\nToken", discord.token)
        await terminal.answer("Serve the board in the browser?", "y")
        await terminal.answer("Its port", port)
        await terminal.answer("Its public address", "example")
        await terminal.shows("must be a whole address")
        await terminal.answer("Its public address", f"http://127.0.0.1:{free_port()}")
        await terminal.shows("cannot be reached")
        await terminal.answer("Keep it all the same?", "")
        await terminal.answer("Try again?", "")
        await terminal.answer("Its port", port)
        await terminal.answer("Its public address", "")
        await terminal.shows(f"https://discord.com/oauth2/authorize?client_id={BOT_ID}")
        assert await terminal.ended() == 0
    assert "the-client-secret" not in terminal.screen
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600

    async with at_terminal(discord, tmp_path, "run") as terminal:
        await terminal.shows("Ready")
        assert ("apt install g++" in terminal.screen) == WITHOUT_ENGINE
        ending = await play_a_game(discord, channel)
        assert "wins" in ending.text
        assert any(
            f"http://127.0.0.1:{port}/" in str(m.json) for m in discord.messages[channel].values()
        )
        terminal.press_ctrl_c()
        assert await terminal.ended() == 0


async def test_run_with_no_token_offers_to_set_up_and_then_runs(discord, tmp_path):
    async with at_terminal(discord, tmp_path, "run") as terminal:
        await terminal.answer("Set it up now?", "")
        await terminal.answer_unseen("\nToken", discord.token)
        await terminal.answer("Serve the board in the browser?", "")
        await terminal.shows("Invite the bot")
        await terminal.shows("Ready")
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={discord.token}\n"
