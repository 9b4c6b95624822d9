"""Runs the stored jobs when they are due.

There is one timer and no task that waits, so a job that is due now starts as soon as it is
committed, and an idle bot does nothing.
"""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import NamedTuple

from bot.analysis.refusals import AnalysisError
from bot.core.clock import HOUR
from bot.core.database.refusals import StorageError
from bot.core.people import NoAnswerError
from bot.core.store import jobs
from bot.core.store.jobs import Job, JobKey, Lane, Shards
from bot.core.work import Core, Hook, UnitOfWork, query, transaction
from bot.language import speak
from bot.time_limits import JOB, OverdueError, time_limit

log = logging.getLogger(__name__)

_LEASE = 30
_FIRST_RETRY = 15
_AT_ONCE = 24
_IN_ONE_LANE = 3
"""So that a server which is slow to answer cannot take the places of all the others."""
_BEAT_AT_MOST_EVERY = 10
_LOOK_AHEAD = 32
"""Read anew for every job that comes due, so no more than can soon be started."""


SET_DUE = Hook[Callable[[Core, Shards, int], Awaitable[dict[JobKey, float]]]]()
"""For a feature that keeps due times in its own rows. Each sets the jobs whose time has come, and
returns that many of its next times, under the keys by which it tells of changes to them."""


class TryLaterError(Exception):
    """A job met trouble that is nobody's bug, such as Discord being down."""


class _Running(NamedTuple):
    task: asyncio.Task[None]
    lane: Lane
    since: float


class Runner:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._shards: Shards | None = None
        self._soon: dict[JobKey, float] = {}
        self._look_again = self._beaten_at = self._looked_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._looking: asyncio.Task[None] | None = None
        self._running: dict[JobKey, _Running] = {}
        core.on_jobs_changed = self._changed

    @property
    def stalled_for(self) -> float:
        """How long the oldest job in hand has run, or the next look for jobs is overdue."""
        if self._shards is None:
            return 0
        look = self._looked_at + self._core.uptime.heartbeat
        return self._core.clock() - min([look, *(one.since for one in self._running.values())])

    def start(self, shards: Shards) -> None:
        self._shards, self._looked_at = shards, self._core.clock()
        self._set_timer()

    async def stop(self, patience: float = 3) -> None:
        """Start nothing more, and give the jobs in hand time to finish."""
        self._shards = None
        self._set_timer()
        if self._looking:
            await asyncio.wait([self._looking])
        if tasks := [one.task for one in self._running.values()]:
            _, late = await asyncio.wait(tasks, timeout=patience)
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

    def _lanes(self) -> Counter[Lane]:
        return Counter(one.lane for one in self._running.values())

    def _full_lanes(self) -> set[Lane]:
        return {lane for lane, count in self._lanes().items() if count >= _IN_ONE_LANE}

    async def _look(self, shards: Shards) -> None:
        self._soon = {}
        now, left_out = self._core.clock(), self._full_lanes()
        try:
            if not 0 <= now - self._beaten_at < _BEAT_AT_MOST_EVERY:
                await self._core.uptime.beat(now)
                self._beaten_at = now
            core = self._core
            later = [await set_due(core, shards, _LOOK_AHEAD) for set_due in SET_DUE.of(core)]
            found = await _upcoming(self._core, shards, left_out)
            times = {key: due for key, (due, _) in found.items()}
            cut_short = len(found) >= _LOOK_AHEAD
            self._look_again = (
                max(times.values()) if cut_short else now + self._core.uptime.heartbeat
            )
            for dues in later:
                if len(dues) >= _LOOK_AHEAD:
                    self._look_again = min(self._look_again, max(dues.values()))
                self._soon = {k: t for k, t in dues.items() if t <= self._look_again} | self._soon
            if wanted := self._pick(found, now):
                for job in await _claim(self._core, wanted):
                    times[job.key] = now + _LEASE
                    task = asyncio.create_task(self._run(job))
                    self._running[job.key] = _Running(task, job.lane, now)
            # The end of a job in a full lane brings the next look.
            full = self._full_lanes()
            self._soon = {k: t for k, t in times.items() if found[k][1] not in full} | self._soon
            if left_out - full:
                self._look_again = now
            self._looked_at = now
        except Exception as error:
            _log_failure("Looking for jobs", error)
            self._soon, self._look_again = {}, self._core.clock() + _FIRST_RETRY
        finally:
            self._looking = None
        self._set_timer()

    def _pick(self, found: Mapping[JobKey, tuple[float, Lane]], now: float) -> dict[JobKey, Lane]:
        lanes, picked = self._lanes(), {}
        for key, (due, lane) in found.items():
            room = lanes[lane] < _IN_ONE_LANE and lanes.total() < _AT_ONCE
            if due <= now and key not in self._running and room:
                picked[key] = lane
                lanes[lane] += 1
        return picked

    async def _run(self, job: Job) -> None:
        kind, subject = job.key
        speak(self._core.languages.of_server(job.lane[1]))
        try:
            try:
                async with time_limit(JOB, f"The job {kind} {subject}"):
                    await self._core.jobs[kind](subject)
            except Exception as error:
                _log_failure(f"The job {kind} {subject}", error)
                await _failed(self._core, job)
            else:
                await _done(self._core, job)
        except StorageError:
            pass  # The lease runs out, and the job comes again.
        finally:
            if job.lane in self._full_lanes():
                self._look_again = 0
            del self._running[job.key]
            self._set_timer()


def _log_failure(what: str, error: Exception) -> None:
    if isinstance(
        error, StorageError | AnalysisError | OverdueError | NoAnswerError | TryLaterError
    ):
        log.warning("%s will be tried again: %s", what, error)
    else:
        log.error("%s failed and will be tried again", what, exc_info=error)


@query
async def _upcoming(
    work: UnitOfWork, shards: Shards, full: Collection[Lane]
) -> dict[JobKey, tuple[float, Lane]]:
    return await jobs.upcoming(
        work.tx, shards, work.now + work.core.uptime.heartbeat, _LOOK_AHEAD, full
    )


@transaction
async def _claim(work: UnitOfWork, wanted: dict[JobKey, Lane]) -> list[Job]:
    return await jobs.claim(work.tx, wanted, work.now, work.now + _LEASE)


@transaction
async def _done(work: UnitOfWork, job: Job) -> None:
    await jobs.done(work.tx, job)


@transaction
async def _failed(work: UnitOfWork, job: Job) -> None:
    await jobs.failed(work.tx, job, work.now + min(_FIRST_RETRY * 2 ** min(job.failures, 8), HOUR))
