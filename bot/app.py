"""Wiring: builds the bot from its settings."""

from collections.abc import Callable
from functools import partial

import discord

from bot.services import challenges, sessions
from bot.services.club import Club
from bot.services.runner import Runner
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.jobs import Shards
from bot.storage.schema import migrate
from bot.ui.chores import Chores
from bot.ui.client import BackgammonBot
from bot.ui.registration import register_commands

__all__ = ["create_bot"]

_EXTENSIONS = (
    "cogs.board",
    "cogs.buttons",
    "cogs.challenges",
    "cogs.learning",
    "cogs.play",
    "cogs.preferences",
    "cogs.replays",
    "cogs.standings",
)


def create_bot(
    settings: Settings, *, dice: Callable[[], tuple[int, int]] | None = None
) -> BackgammonBot:
    """The bot, not yet connected. `await bot.close()` releases all that it holds.

    `dice` scripts the rolls. It is called once for each; for an opening roll it gives the
    challenger's die and then the opponent's.
    """
    # We use no voice, so the advice to install its libraries would only confuse a host.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    database = Database(settings.database_url)
    club = Club(database, _now, dice)
    bot = BackgammonBot(club)
    runner = Runner(club)
    chores = Chores(bot, club, bot.presenter)
    runner.handlers = {
        sessions.MATCH_JOB: chores.tend_match,
        challenges.LAPSE_JOB: chores.lapse_challenge,
    }

    async def on_ready() -> None:
        count = bot.shard_count or 1
        runner.start(Shards(count, bot.shard_ids or range(count)))

    bot.add_listener(on_ready)
    bot.on_setup = [
        partial(migrate, database),
        *(partial(bot.load_extension, name) for name in _EXTENSIONS),
        partial(register_commands, bot),
    ]
    bot.resources.push_async_callback(database.close)
    bot.resources.push_async_callback(runner.stop)
    return bot


def _now() -> float:
    # The one clock. Unlike `time.time`, the simulator can move it.
    return discord.utils.utcnow().timestamp()
