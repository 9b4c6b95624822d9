"""The analyses that players have started from a page. Each outlasts its request."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from bot.core.work import Core
from bot.errors import BackgammonError
from bot.language import _, percent
from bot.play.archive import Archived
from bot.play.pages.boards import Json
from bot.study import reports

log = logging.getLogger(__name__)

_FAILURES_KEPT = 100


@dataclass(slots=True)
class _Run:
    task: asyncio.Task[None]
    share: float = 0


class Analyses:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._running: dict[int, _Run] = {}
        self._failed: dict[int, Exception] = {}

    def start(self, archived: Archived, user_id: int) -> None:
        """The engine limits how many one player, and all together, can have under way."""
        if (match_id := archived.view.id) not in self._running:
            self._failed.pop(match_id, None)
            self._running[match_id] = _Run(asyncio.create_task(self._run(archived, user_id)))

    async def _run(self, archived: Archived, user_id: int) -> None:
        match_id = archived.view.id

        def note(done: int, total: int) -> None:
            self._running[match_id].share = done / max(total, 1)

        try:
            await reports.of_match(self._core, archived, user_id, note)
        except Exception as error:
            if not isinstance(error, BackgammonError):
                log.exception("The analysis of match %s failed", match_id)
            self._failed[match_id] = error.with_traceback(None)
            if len(self._failed) > _FAILURES_KEPT:
                del self._failed[next(iter(self._failed))]
        finally:
            del self._running[match_id]

    def progress(self, match_id: int) -> Json:
        if run := self._running.get(match_id):
            return {"share": run.share, "text": _("Analysing… {share}", share=percent(run.share))}
        if isinstance(error := self._failed.get(match_id), BackgammonError):
            return {"text": error.plain()}
        if error:
            return {"text": _("Something went wrong. Try again, or play in Discord.")}
        return {"text": _("This match has not been analysed yet.")}

    async def close(self) -> None:
        for run in list(self._running.values()):
            run.task.cancel()
            with suppress(asyncio.CancelledError):
                await run.task
