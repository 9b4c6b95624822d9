"""Wiring: builds the bot from its settings."""

import logging
from collections.abc import Callable
from functools import partial

import discord

import cogs
from bot.alerts import Alerts
from bot.analysis.analyst import Analyst
from bot.chat.client import BackgammonBot
from bot.chat.connection import Connection
from bot.chat.registration import register_commands
from bot.club import feature as club
from bot.core import restores
from bot.core.backups import DailyBackup
from bot.core.database.connection import Database
from bot.core.database.schema import migrate
from bot.core.relay import Relay
from bot.core.runner import Runner
from bot.core.uptime import Uptime
from bot.core.work import Core
from bot.imports import feature as imports
from bot.language import load_catalogues
from bot.members import feature as members
from bot.play import feature as play
from bot.positions import feature as positions
from bot.privacy import feature as privacy
from bot.puzzles import feature as puzzles
from bot.ratings import feature as ratings
from bot.settings import Settings
from bot.study import feature as study
from bot.teams import feature as teams
from bot.time_limits import in_thread
from bot.tournaments import feature as tournaments
from bot.welcome import feature as welcome

__all__ = ["create_bot"]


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
    core.site = settings.site
    bot = BackgammonBot(core, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
    runner = Runner(core)
    connection = Connection(bot, runner)
    backup = DailyBackup(database.file, _now)
    backup.on_look.append(Alerts(bot).look)
    relay = Relay(core)
    bot.on_setup = [
        partial(migrate, database),
        partial(restores.notice, core),
        core.languages.load,
        partial(in_thread, load_catalogues),
        backup.start,
        connection.set_up,
        partial(relay.start, shared=settings.shares_database),
        core.analyst.start,
        partial(cogs.add_all, bot),
        partial(register_commands, bot),
    ]
    bot.resources.push_async_callback(database.close)
    bot.resources.push_async_callback(backup.close)
    bot.resources.push_async_callback(core.analyst.close)
    site = None
    if settings.web_port and core.site:
        # These, the features' pages and the monitor take memory that most hosts can keep.
        from bot.web.server import WebServer
        from bot.web.site import Site

        site = Site(core, core.site)
    members.register(bot, site)
    play.register(bot, site)
    ratings.register(bot)
    privacy.register(bot)
    study.register(bot, site)
    puzzles.register(bot)
    positions.register(bot, site)
    teams.register(bot, site)
    tournaments.register(bot, site)
    imports.register(bot)
    welcome.register(bot)
    club.register(bot, site)
    bot.resources.push_async_callback(connection.close)
    bot.resources.push_async_callback(relay.close)
    if settings.web_port and site:
        server = WebServer(site, settings.web_host, settings.web_port)
        bot.on_setup.append(server.start)
        bot.resources.push_async_callback(server.close)
    if settings.monitor_port:
        from bot.monitor import Monitor

        monitor = Monitor(bot, runner, backup, settings.monitor_host, settings.monitor_port)
        bot.on_setup.insert(0, monitor.start)
        bot.resources.push_async_callback(monitor.close)
    return bot


def _not_about_voice(record: logging.LogRecord) -> bool:
    """Drop the advice to install libraries for voice, which would only confuse a host."""
    return "voice will NOT be supported" not in record.getMessage()


def _now() -> float:
    # The one clock. Unlike `time.time`, the simulator can move it.
    return discord.utils.utcnow().timestamp()
