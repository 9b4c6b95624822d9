"""Wiring: builds the bot from its settings."""

import logging
import pkgutil
from collections.abc import Callable
from functools import partial

import discord

import cogs
from bot.analysis.analyst import Analyst
from bot.services.club import privacy, ratings, servers
from bot.services.core import Core
from bot.services.jobs.backups import DailyBackup
from bot.services.jobs.runner import Runner
from bot.services.play import challenges, sessions
from bot.services.uptime import Uptime
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.schema import migrate
from bot.ui.client import BackgammonBot
from bot.ui.connection import Connection
from bot.ui.play.jobs import Chores
from bot.ui.registration import register_commands

__all__ = ["create_bot"]

_EXTENSIONS = [
    module.name for module in pkgutil.walk_packages(cogs.__path__, "cogs.") if not module.ispkg
]


def create_bot(
    settings: Settings, *, dice: Callable[[], tuple[int, int]] | None = None
) -> BackgammonBot:
    """The bot, not yet connected. `await bot.close()` releases all that it holds.

    `dice` scripts the rolls. It is called once for each; for an opening roll it gives the
    challenger's die and then the opponent's.
    """
    logging.getLogger("discord.client").addFilter(_not_about_voice)
    database = Database(settings.database_url, settings.alias_key)
    core = Core(database, Uptime(database), Analyst(settings.analysis_workers), _now, dice)
    bot = BackgammonBot(core, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
    runner = Runner(core, bot.jobs)
    chores = Chores(bot, core, bot.presenter)
    bot.jobs |= {
        sessions.MATCH_JOB: chores.tend_match,
        challenges.LAPSE_JOB: chores.lapse_challenge,
        servers.ERASE_JOB: partial(servers.erase_some, core),
        ratings.REPLAY_JOB: partial(ratings.replay_some, core),
        privacy.ERASE_JOB: partial(privacy.go_on_erasing, core),
        privacy.FORGET_JOB: partial(privacy.forget, core),
    }
    connection = Connection(bot, runner)
    backup = DailyBackup(database.file, _now)
    bot.on_setup = [
        partial(migrate, database),
        backup.start,
        connection.set_up,
        core.analyst.start,
        *(partial(bot.load_extension, name) for name in _EXTENSIONS),
        partial(register_commands, bot),
    ]
    bot.resources.push_async_callback(database.close)
    bot.resources.push_async_callback(backup.close)
    bot.resources.push_async_callback(core.analyst.close)
    bot.resources.push_async_callback(connection.close)
    if settings.monitor_port:
        from bot.monitor import Monitor  # Its libraries take memory that most hosts can keep.

        monitor = Monitor(bot, backup, settings.monitor_host, settings.monitor_port)
        bot.on_setup.insert(0, monitor.start)
        bot.resources.push_async_callback(monitor.close)
    return bot


def _not_about_voice(record: logging.LogRecord) -> bool:
    """We use none, so the advice to install its libraries would only confuse a host."""
    return "voice will NOT be supported" not in record.getMessage()


def _now() -> float:
    # The one clock. Unlike `time.time`, the simulator can move it.
    return discord.utils.utcnow().timestamp()
