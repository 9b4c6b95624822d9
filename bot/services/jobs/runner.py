"""Runs the stored jobs when they are due.

There is one timer and no task that waits, so a job that is due now starts as soon as it is
committed, and an idle bot does nothing.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Mapping

from bot.competition.clocks import HOUR
from bot.services import uptime
from bot.services.core import Core, UnitOfWork, query, transaction
from bot.storage import jobs
from bot.storage.database import StorageError
from bot.storage.jobs import Job, JobKey, Shards

log = logging.getLogger(__name__)

Handler = Callable[[int], Awaitable[object]]
"""Given the job's subject. It may run again after a crash, so it checks what is left to do."""

_LEASE = 30
_FIRST_RETRY = 15
_AT_ONCE = 8
_BEAT_AT_MOST_EVERY = 10
_LOOK_AHEAD = 200


class Runner:
    def __init__(self, core: Core, handlers: Mapping[str, Handler]) -> None:
        self._handlers = handlers
        self._core = core
        self._shards: Shards | None = None
        self._soon: dict[JobKey, float] = {}
        self._look_again = self._beaten_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._looking: asyncio.Task[None] | None = None
        self._running: dict[JobKey, asyncio.Task[None]] = {}
        core.on_jobs_changed = self._changed

    def start(self, shards: Shards) -> None:
        self._shards = shards
        self._set_timer()

    async def stop(self, patience: float = 3) -> None:
        """Start nothing more, and give the jobs in hand time to finish."""
        self._shards = None
        self._set_timer()
        if self._looking:
            await asyncio.wait([self._looking])
        if self._running:
            _, late = await asyncio.wait(self._running.values(), timeout=patience)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    def _changed(self, changes: Mapping[JobKey, float | None]) -> None:
        for key, due in changes.items():
            if due is None or (due > self._look_again and not self._looking):
                self._soon.pop(key, None)
            else:
                self._soon[key] = due
        self._set_timer()

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._shards is None or self._looking or len(self._running) >= _AT_ONCE:
            return
        waiting = (due for key, due in self._soon.items() if key not in self._running)
        delay = min(self._look_again, min(waiting, default=self._look_again)) - self._core.clock()
        if delay > 0:
            self._timer = asyncio.get_running_loop().call_later(delay, self._set_timer)
        else:
            self._looking = asyncio.create_task(self._look(self._shards))

    async def _look(self, shards: Shards) -> None:
        self._soon = {}
        now = self._core.clock()
        try:
            if not 0 <= now - self._beaten_at < _BEAT_AT_MOST_EVERY:
                await self._core.uptime.beat(now)
                self._beaten_at = now
            soon = await _upcoming(self._core, shards)
            if any(due <= now and key not in self._running for key, due in soon.items()):
                room = _AT_ONCE - len(self._running)
                for job in await _claim(self._core, shards, room, set(self._running)):
                    soon[job.key] = now + _LEASE
                    self._running[job.key] = asyncio.create_task(self._run(job))
            self._soon = soon | self._soon
            full = len(soon) >= _LOOK_AHEAD
            self._look_again = max(soon.values()) if full else now + uptime.HEARTBEAT
        except Exception as error:
            _log_failure("Looking for jobs", error)
            self._soon, self._look_again = {}, self._core.clock() + _FIRST_RETRY
        finally:
            self._looking = None
        self._set_timer()

    async def _run(self, job: Job) -> None:
        try:
            try:
                await self._handlers[job.kind](job.subject)
            except Exception as error:
                _log_failure(f"The job {job.kind} {job.subject}", error)
                await _failed(self._core, job)
            else:
                await _done(self._core, job)
        except StorageError:
            pass  # The lease runs out, and the job comes again.
        finally:
            del self._running[job.key]
        self._set_timer()


class TryLaterError(Exception):
    """A job met trouble that is nobody's bug, such as Discord being down."""


def _log_failure(what: str, error: Exception) -> None:
    if isinstance(error, StorageError | TryLaterError):
        log.warning("%s will be tried again: %s", what, error)
    else:
        log.error("%s failed and will be tried again", what, exc_info=error)


@query
async def _upcoming(work: UnitOfWork, shards: Shards) -> dict[JobKey, float]:
    return await jobs.upcoming(work.tx, shards, work.now + uptime.HEARTBEAT, _LOOK_AHEAD)


@transaction
async def _claim(
    work: UnitOfWork, shards: Shards, room: int, running: Collection[JobKey]
) -> list[Job]:
    return await jobs.claim(work.tx, shards, work.now, work.now + _LEASE, room, running)


@transaction
async def _done(work: UnitOfWork, job: Job) -> None:
    await jobs.done(work.tx, job)


@transaction
async def _failed(work: UnitOfWork, job: Job) -> None:
    await jobs.failed(work.tx, job, work.now + min(_FIRST_RETRY * 2 ** min(job.failures, 8), HOUR))
