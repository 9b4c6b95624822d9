"""Analysing finished matches that nobody has asked about.

One can take minutes, so its job only puts it in line, and holds no lease or place in the runner.
The job comes again until the report is stored, which brings the line back after a restart.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import Context
from functools import partial
from typing import Any

from bot.analysis.report import Report
from bot.core.clock import DAY, MINUTE
from bot.core.store import jobs
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.events import Event
from bot.engine.record import games_of
from bot.errors import BackgammonError
from bot.members.store import servers
from bot.play.model.stored import StoredMatch
from bot.play.store import matches
from bot.study import fair_play
from bot.study.reports import ANALYSE_JOB, keep_for_match
from bot.study.store import reports
from bot.time_limits import in_thread

log = logging.getLogger(__name__)

_FIRST_AFTER = MINUTE
"""Players who want the report at once have asked for it by then."""
_AGAIN_AFTER = 5 * MINUTE
_GIVEN_UP_AFTER = 7 * DAY
"""Or the job of a match that cannot be analysed would stay for ever."""
_LONGEST_LINE = 5000
"""More than a day's work. A match that finds it full tries again with its next job."""


async def enqueue(work: UnitOfWork, stored: StoredMatch) -> None:
    """Order an analysis, in the transaction that ends a match."""
    both_moved = len(stored.match.moved) == 2
    wanted = stored.terms.level is None or stored.terms.team
    if wanted and both_moved and not work.core.analyst.why_off:
        due = work.now + _FIRST_AFTER
        await jobs.schedule(work.tx, ANALYSE_JOB, stored.id, stored.guild_id, due)


class Backlog:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._line: dict[int, None] = {}
        """The keys of matches, in order. The first is in hand."""
        self._task: asyncio.Task[Any] | None = None
        self._closed = False

    async def remind(self, match_id: int) -> None:
        """The job."""
        wanted = await _come_again(self._core, match_id) and not self._core.analyst.why_off
        if wanted and len(self._line) < _LONGEST_LINE:
            self._line[match_id] = None
            if not self._task:
                self._run(self._begin)

    async def close(self) -> None:
        self._closed = True
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    def _run(self, step: Callable[[int], Awaitable[bool]]) -> None:
        """The step is given the first in line, and returns whether it stays in hand."""

        async def run() -> None:
            match_id, in_hand = next(iter(self._line)), False
            try:
                in_hand = await step(match_id)
            except BackgammonError as error:
                log.info("Match %s is not analysed for now: %s", match_id, error)
            except Exception:
                log.exception("Analysing match %s failed and will be tried again", match_id)
            if not in_hand:
                del self._line[match_id]
                self._run(self._begin)

        self._task = asyncio.create_task(run()) if self._line and not self._closed else None

    async def _begin(self, match_id: int) -> bool:
        core = self._core
        if not (found := await _record(core, match_id)):
            return False
        stored, events = found
        games = await in_thread(games_of, stored.match.state.rules, events)
        for user_id in [None] if stored.terms.team else [one.user_id for one in stored.players]:
            await fair_play.require_none_live(core, stored.guild_id, user_id or 0, games)
        # The simulator would wait for a task in the bot's context, or for one that awaits this.
        search = Context().run(asyncio.create_task, core.analyst.analyse_when_idle(games))
        # It also drops a bot without closing it. The only sign is that its timers are cancelled.
        alive = asyncio.get_running_loop().call_later(1000 * DAY, lambda: None)
        search.add_done_callback(partial(self._searched, alive))
        self._task = search
        return True

    def _searched(self, alive: asyncio.TimerHandle, search: asyncio.Task[Report]) -> None:
        if not (search.cancelled() or alive.cancelled()):
            self._run(partial(self._keep, search))
        alive.cancel()

    async def _keep(self, search: asyncio.Task[Report], match_id: int) -> bool:
        await keep_for_match(self._core, match_id, search.result())
        return False


async def _if_wanted(work: UnitOfWork, match_id: int) -> StoredMatch | None:
    if not (stored := await matches.by_id(work.tx, match_id)):
        return None
    allowed = (await servers.settings(work.tx, stored.guild_id)).auto_analysis
    return stored if allowed and not await reports.of_match(work.tx, match_id) else None


@transaction
async def _come_again(work: UnitOfWork, match_id: int) -> bool:
    """Put it off. Each wait doubles the match's age, so that a long line costs few jobs."""
    stored = await _if_wanted(work, match_id)
    if stored and (age := work.now - (stored.ended_at or 0)) < _GIVEN_UP_AFTER:
        due = work.now + max(age, _AGAIN_AFTER)
        await jobs.schedule(work.tx, ANALYSE_JOB, match_id, stored.guild_id, due)
    return stored is not None


@query
async def _record(work: UnitOfWork, match_id: int) -> tuple[StoredMatch, list[Event]] | None:
    stored = await _if_wanted(work, match_id)
    return (stored, await matches.events_of(work.tx, stored)) if stored else None
