"""Wiring: builds the bot from its settings."""

import logging
from collections.abc import Callable
from functools import partial

import discord

import cogs
from bot.analysis.analyst import Analyst
from bot.chat.client import BackgammonBot
from bot.chat.connection import Connection
from bot.chat.registration import register_commands
from bot.core import restores
from bot.core.backups import DailyBackup
from bot.core.database.connection import Database
from bot.core.database.schema import migrate
from bot.core.owed import Owner
from bot.core.relay import Relay
from bot.core.runner import Runner
from bot.core.uptime import Uptime
from bot.core.work import Core
from bot.imports import importing, names
from bot.language import load_catalogues
from bot.members import servers, sign_ins
from bot.members.renames import Renames
from bot.play import challenges, digests, saving
from bot.play.posts import jobs
from bot.play.posts.digests import send_digest
from bot.privacy import own_data
from bot.puzzles import daily_answers
from bot.puzzles.posts.daily_posting import post_daily
from bot.ratings import ratings, results
from bot.settings import Settings
from bot.study import backlog, computer, hints, performances, reports
from bot.time_limits import in_thread
from bot.tournaments import privacy as entries
from bot.tournaments import running, seasons, timetable
from bot.tournaments.posts import posting
from bot.tournaments.saving import LEAGUE_JOB, TOURNAMENT_JOB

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
    _wire_features(core, bot)
    unanalysed = backlog.Backlog(core)
    core.jobs[reports.ANALYSE_JOB] = unanalysed.remind
    connection = Connection(bot, runner)
    backup = DailyBackup(database.file, _now)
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
    bot.resources.push_async_callback(unanalysed.close)
    bot.resources.push_async_callback(connection.close)
    bot.resources.push_async_callback(relay.close)
    if settings.web_port and core.site:
        from bot.web.server import WebServer  # As with the monitor's, below.

        server = WebServer(core, settings.web_host, settings.web_port, core.site)
        bot.on_setup.append(server.start)
        bot.resources.push_async_callback(server.close)
    if settings.monitor_port:
        from bot.monitor import Monitor  # Its libraries take memory that most hosts can keep.

        monitor = Monitor(bot, runner, backup, settings.monitor_host, settings.monitor_port)
        bot.on_setup.insert(0, monitor.start)
        bot.resources.push_async_callback(monitor.close)
    return bot


def _not_about_voice(record: logging.LogRecord) -> bool:
    """We use none, so the advice to install its libraries would only confuse a host."""
    return "voice will NOT be supported" not in record.getMessage()


def _wire_features(core: Core, bot: BackgammonBot) -> None:
    """Play knows of no other feature, so this is where they come to hear of it."""
    core.hooks.match_ended += [results.record, backlog.enqueue]
    bot.on_member.append(Renames(core).notice)
    core.hooks.tutor = partial(hints.blunder, core)
    core.hooks.export += [daily_answers.export, entries.export, names.export, sign_ins.export]
    core.hooks.export.append(performances.export)
    core.hooks.erase += [sign_ins.erase, entries.erase, names.erase, daily_answers.erase]
    core.hooks.erase.append(performances.erase)
    core.jobs |= {
        saving.CLOCK_JOB: partial(jobs.check_clock, bot),
        saving.COMPUTER_JOB: partial(computer.play, core),
        challenges.CHALLENGE_JOB: partial(jobs.show_challenge, bot),
        digests.DIGEST_JOB: partial(send_digest, bot),
        Owner.MATCH: partial(jobs.post_match, bot),
        Owner.TOURNAMENT: partial(posting.post_tournament, bot),
        Owner.LEAGUE: partial(posting.post_league, bot),
        Owner.DAILY: partial(post_daily, bot),
        servers.ERASE_JOB: partial(servers.erase_some, core),
        ratings.REPLAY_JOB: partial(ratings.replay_some, core),
        importing.ABANDON_JOB: partial(importing.abandon, core),
        own_data.ERASE_JOB: partial(own_data.go_on_erasing, core),
        own_data.FORGET_JOB: partial(own_data.forget, core),
        performances.EXPIRE_JOB: partial(performances.expire, core),
        TOURNAMENT_JOB: partial(timetable.do_what_is_due, core),
        LEAGUE_JOB: partial(seasons.do_what_is_due, core),
        results.RESULT_JOB: partial(running.take_result, core),
    }


def _now() -> float:
    # The one clock. Unlike `time.time`, the simulator can move it.
    return discord.utils.utcnow().timestamp()
