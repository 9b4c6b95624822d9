"""The optional port for a host's monitoring: `/healthz`, and `/metrics` for Prometheus."""

import asyncio

import discord
from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.chat import requests
from bot.chat.client import BackgammonBot
from bot.core.backups import DailyBackup
from bot.core.database.opening import ping
from bot.core.database.refusals import StorageError
from bot.core.runner import Runner
from bot.errors import BackgammonError

_OUTCOMES = ("ok", "refused", "error", "busy")
_SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)
_DATABASE_PATIENCE = 4
_STALLED_AFTER = 180
_DISCORD_PATIENCE = 4


class Monitor:
    def __init__(
        self, bot: BackgammonBot, jobs: Runner, backup: DailyBackup, host: str, port: int
    ) -> None:
        self._jobs = jobs
        self._trial: asyncio.Task[object] | None = None
        self._bot, self._core, self._address = bot, bot.core, (host, port)
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._handled = Counter(
            "backgammon_interactions", "Interactions handled", ["outcome"], registry=registry
        )
        for outcome in _OUTCOMES:
            self._handled.labels(outcome)  # An alert cannot see a series that begins at 1 rise.
        self._seconds = Histogram(
            "backgammon_interaction_seconds",
            "From Discord's timestamp on an interaction to the end of its handling",
            buckets=_SECONDS,
            registry=registry,
        )
        for name, meaning, read in (
            ("connected", "1 while connected to Discord", lambda: bot.core.uptime.connected),
            ("servers", "Servers of this process", lambda: len(bot.guilds)),
            ("backup_failing", "1 if the last daily backup failed", lambda: backup.failures > 0),
        ):
            Gauge(f"backgammon_{name}", meaning, registry=registry).set_function(read)
        app = web.Application()
        app.router.add_get("/healthz", self._health)
        app.router.add_get("/metrics", make_aiohttp_handler(registry))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def start(self) -> None:
        self._bot.admission.listeners.append(self._count)
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, *self._address).start()
        except (OSError, UnicodeError) as error:
            raise BackgammonError(f"Cannot listen on MONITOR_HOST:MONITOR_PORT: {error}") from None

    async def close(self) -> None:
        if self._runner.server:
            await self._runner.cleanup()

    def _count(self, interaction: discord.Interaction, outcome: str) -> None:
        self._handled.labels(outcome).inc()
        self._seconds.observe(max(0, self._core.clock() - interaction.created_at.timestamp()))

    async def _health(self, _: web.Request) -> web.Response:
        if not self._core.uptime.connected:
            return web.Response(status=503, text="not connected to Discord\n")
        try:
            async with asyncio.timeout(_DATABASE_PATIENCE):
                await self._core.database.read(ping)
                # A full disk can still be read.
                if self._core.uptime.failing_since is not None:
                    await self._core.uptime.beat(self._core.clock())
        except (StorageError, TimeoutError):
            return web.Response(status=503, text="the database does not answer\n")
        if self._jobs.stalled_for > _STALLED_AFTER or await self._requests_stalled():
            return web.Response(status=503, text="jobs or requests to Discord have stalled\n")
        return web.Response(text="ok\n")

    async def _requests_stalled(self) -> bool:
        """One route can have to wait for minutes, so another is tried before all are blamed."""
        if requests.stalled_for() <= _STALLED_AFTER:
            return False
        if self._trial is None or self._trial.done():
            self._trial = requests.start(self._bot.application_info())
        try:
            await requests.in_time(self._trial, _DISCORD_PATIENCE)
        except requests.DISCORD_TROUBLE:
            return True
        return False
