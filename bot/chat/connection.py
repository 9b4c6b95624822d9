"""Connecting to Discord, and following that: jobs run, and clocks count, only once it is up."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.chat.client import BackgammonBot
from bot.core.database.refusals import StorageError
from bot.core.runner import Runner
from bot.core.store.jobs import Shards
from bot.core.store.outages import Shard

log = logging.getLogger(__name__)
_FREE_SHARE = 0.25
# For the logins that follow a lost session, which discord.py makes without asking.
_RESERVE = 20


class Connection:
    def __init__(self, bot: BackgammonBot, runner: Runner) -> None:
        self._bot, self._core, self._runner = bot, bot.core, runner
        self._closed = False

    async def set_up(self) -> None:
        bot = self._bot
        await self._core.uptime.load(bot.shard_count, bot.shard_ids, self._core.clock())
        bot.add_listener(self._up, "on_shard_connect")
        bot.add_listener(self._up, "on_shard_resumed")
        bot.add_listener(self._down, "on_shard_disconnect")
        bot.add_listener(self._ready, "on_ready")
        bot.add_listener(self._note_servers_down, "on_shard_ready")
        bot.add_listener(self._server_down, "on_guild_unavailable")
        for event in ("on_guild_available", "on_guild_join", "on_guild_remove"):
            bot.add_listener(self._server_up, event)

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            await self._runner.stop()
            with suppress(StorageError):
                await self._core.uptime.beat(self._core.clock())

    def _shard(self, shard_id: int) -> Shard:
        return Shard(self._bot.shard_count or 1, shard_id)

    async def _up(self, shard_id: int) -> None:
        if not self._closed:
            with suppress(StorageError):
                await self._core.uptime.came_up(self._shard(shard_id), self._core.clock())

    async def _down(self, shard_id: int) -> None:
        self._core.uptime.went_down(self._shard(shard_id), self._core.clock())

    async def _server_down(self, guild: discord.Guild) -> None:
        self._core.uptime.server_went_down(guild.id, self._core.clock())

    async def _server_up(self, guild: discord.Guild) -> None:
        if not self._closed:
            with suppress(StorageError):
                await self._core.uptime.server_came_up(guild.id, self._core.clock())

    async def _note_servers_down(self, _shard_id: int) -> None:
        """Note the servers that were already down at login, as no event tells of them."""
        for guild in self._bot.guilds:
            if guild.unavailable:
                await self._server_down(guild)

    async def _ready(self) -> None:
        if self._closed:
            return
        count, guilds = self._bot.shard_count or 1, self._bot.guilds
        shards = Shards(count, self._bot.shard_ids or range(count))
        # First, so that a server that has taken the bot back is not erased.
        with suppress(StorageError):
            for listener in self._bot.on_servers:
                await listener(shards, {guild.id for guild in guilds})
        self._runner.start(shards)
        log.info("Ready, in %s servers.", len(guilds))


def pause_before_login(limits: discord.SessionStartLimits, shards: int) -> float:
    """Spread the logins that are left over the rest of the day, once they are few."""
    if limits.total - limits.remaining < limits.total * _FREE_SHARE:
        return 0
    starts_left = (limits.remaining - _RESERVE) // shards
    return limits.reset_after / 1000 / (max(starts_left, 0) + 1)


async def wait_to_log_in(client: discord.AutoShardedClient) -> None:
    """Spare the day's logins, which Discord counts. It resets the token of a bot that uses all."""
    limits = await client.fetch_session_start_limits()
    # Other processes draw on the same logins, so all shards count.
    if pause := pause_before_login(limits, client.shard_count or 1):
        log.warning(
            "Only %s of today's %s logins are left: is the bot crashing? Waiting %.0f s.",
            limits.remaining,
            limits.total,
            pause,
        )
        await asyncio.sleep(pause)
