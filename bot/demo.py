"""The real bot in the simulator's local page, with no token or account."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from simcord.preview import Preview

from bot.app import create_bot
from bot.engine.dice import Dice
from bot.services import preferences, sessions
from bot.settings import Settings

SUGGESTIONS = """\
Ann and Bob have begun a match. Choose who you are with the page's viewer menu.
  - Tap the steps under the board, then Confirm.
  - Type /help, /rules or /leaderboard."""


@asynccontextmanager
async def demo_page(
    port: int | None = None, dice: Callable[[], Dice] | None = None
) -> AsyncIterator[Preview]:
    """Serves the page on loopback. Its database is thrown away afterwards."""
    with TemporaryDirectory() as folder:
        # Built without the environment, so that a host's real settings are never touched.
        settings = Settings.model_construct(database_url=f"sqlite:///{Path(folder) / 'demo.db'}")
        bot = create_bot(settings, dice=dice)
        try:
            async with simcord.run(bot, shard_count=1, check_errors=False) as env:
                guild = env.create_guild("Backgammon club")
                channel = guild.create_text_channel("backgammon")
                ann, bob = (guild.add_member(env.create_user(name)) for name in ("Ann", "Bob"))
                for player in (ann, bob):
                    # A held-back ping would replace the board while the page is not looking.
                    await preferences.change(bot.club, player.id, pings=False, reminders="none")
                asked = await ann.slash(channel, "challenge", opponent=bob, rated=False)
                assert asked.response
                await bob.click(asked.response, label="Accept")
                # The page opens as its first viewer, who should be the one to move.
                starter = (await sessions.stored(bot.club, 1)).match.state.decider
                first = [bob, ann] if starter else [ann, bob]
                async with env.preview(channel, viewers=first, layout="channel", port=port) as page:
                    yield page
        finally:
            await bot.close()
