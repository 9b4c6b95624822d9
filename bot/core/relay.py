"""Hears what other processes change in a shared PostgreSQL database, and passes it on."""

import asyncio
import logging

from bot.core.database.notices import OUTAGES, Listener, can_listen
from bot.core.database.refusals import StorageError
from bot.core.people import Locales
from bot.core.store.jobs import JobKey
from bot.core.work import Core

log = logging.getLogger(__name__)

_RETRY = 2
_ANY_JOB = "", 0
"""Any job that is due makes the runner look for them all."""


class Relay:
    def __init__(self, core: Core) -> None:
        self._core, self._line = core, Listener(core.database)
        self._timer: asyncio.TimerHandle | None = None
        self._trying: asyncio.Task[None] | None = None
        self._open = self._missed_languages = False

    async def start(self, *, shared: bool) -> None:
        self._open = await can_listen(self._core.database, shared=shared)
        if self._open:
            await self._listen()

    async def close(self) -> None:
        self._open = False
        self._try_in(0)
        if self._trying:
            await self._trying
        await self._line.close()

    def _heard(
        self, match_ids: list[int], jobs: dict[JobKey, float], locales: dict[int, Locales]
    ) -> None:
        core = self._core
        core.languages.note(locales)
        if jobs and core.on_jobs_changed:
            core.on_jobs_changed(jobs)
        if OUTAGES in match_ids:
            self._try_in(0)
        for match_id in match_ids:
            for listener in core.listeners:
                listener(match_id, None)

    def _try_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        if self._open:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._try)

    def _try(self) -> None:
        if self._trying and not self._trying.done():
            self._try_in(_RETRY)
        else:
            self._trying = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        core = self._core
        self._try_in(core.uptime.heartbeat)  # A line can die without a word.
        try:
            if await self._line.listen(self._heard, lambda: self._try_in(0)):
                self._heard([], {_ANY_JOB: 0}, {})
                for listener in core.listeners:
                    listener(None, None)
                self._missed_languages = True
            if self._missed_languages:
                await core.languages.load()
                self._missed_languages = False
            await core.uptime.catch_up(core.clock())
        except StorageError as error:
            log.warning("%s", error)
            self._try_in(_RETRY)
