"""Wiring: builds the bot from its settings."""

from collections.abc import Callable
from functools import partial

import discord

from bot.analysis.analyst import Analyst
from bot.services import challenges, servers, sessions, standings
from bot.services.backups import DailyBackup
from bot.services.club import Club
from bot.services.runner import Runner
from bot.services.uptime import Uptime
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.schema import migrate
from bot.ui.chores import Chores
from bot.ui.client import BackgammonBot
from bot.ui.connection import Connection
from bot.ui.registration import register_commands

__all__ = ["create_bot"]

_EXTENSIONS = (
    "cogs.board",
    "cogs.buttons",
    "cogs.challenges",
    "cogs.coach",
    "cogs.director",
    "cogs.games",
    "cogs.homes",
    "cogs.leagues",
    "cogs.learning",
    "cogs.mydata",
    "cogs.play",
    "cogs.preferences",
    "cogs.puzzles",
    "cogs.replays",
    "cogs.settings",
    "cogs.standings",
    "cogs.tournaments",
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
    club = Club(database, Uptime(database), Analyst(settings.analysis_workers), _now, dice)
    bot = BackgammonBot(club, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
    runner = Runner(club, bot.jobs)
    chores = Chores(bot, club, bot.presenter)
    bot.jobs |= {
        sessions.MATCH_JOB: chores.tend_match,
        challenges.LAPSE_JOB: chores.lapse_challenge,
        servers.ERASE_JOB: partial(servers.erase, club),
        standings.REBUILD_JOB: partial(standings.rebuild, club),
    }
    connection = Connection(bot, runner)
    backup = DailyBackup(database.file, _now)
    bot.on_setup = [
        partial(migrate, database),
        backup.start,
        connection.set_up,
        club.analyst.start,
        *(partial(bot.load_extension, name) for name in _EXTENSIONS),
        partial(register_commands, bot),
    ]
    bot.resources.push_async_callback(database.close)
    bot.resources.push_async_callback(backup.close)
    bot.resources.push_async_callback(club.analyst.close)
    bot.resources.push_async_callback(connection.close)
    if settings.monitor_port:
        from bot.monitor import Monitor  # Its libraries take memory that most hosts can keep.

        monitor = Monitor(bot, backup, settings.monitor_host, settings.monitor_port)
        bot.on_setup.insert(0, monitor.start)
        bot.resources.push_async_callback(monitor.close)
    return bot


def _now() -> float:
    # The one clock. Unlike `time.time`, the simulator can move it.
    return discord.utils.utcnow().timestamp()
