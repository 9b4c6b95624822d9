"""The daily backup of a SQLite database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.core.clock import DAY, HOUR, MINUTE
from bot.core.database.backups import back_up_daily
from bot.core.database.refusals import StorageError
from bot.time_limits import BACKUP, OverdueError, in_thread_for

log = logging.getLogger(__name__)

# Starting is busy enough, and a bot that keeps crashing should not push out its good backups.
_FIRST_LOOK = 7 * MINUTE


class DailyBackup:
    """A timer and not a stored job, as it belongs to the file and must not be copied with it."""

    def __init__(self, file: Path | None, clock: Callable[[], float]) -> None:
        self._file, self._clock = file, clock
        self.on_look: list[Callable[[Path, int], Awaitable[None]]] = []
        """Called each hour, with the database and how many backups in a row have failed."""
        self._timer: asyncio.TimerHandle | None = None
        self._making: asyncio.Task[None] | None = None
        self.failures = 0

    async def start(self) -> None:
        if self._file:
            self._set_timer(self._file, _FIRST_LOOK)

    async def close(self) -> None:
        if self._making:
            await self._making
        if self._timer:  # Last, as a backup that ends sets it anew.
            self._timer.cancel()

    def _set_timer(self, file: Path, delay: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(delay, self._look, file)

    def _look(self, file: Path) -> None:
        self._making = asyncio.create_task(self._make(file))

    async def _make(self, file: Path) -> None:
        try:
            await in_thread_for(BACKUP, back_up_daily, file, self._clock())
            self.failures = 0
        except (StorageError, OSError, OverdueError) as error:
            self.failures += 1
            log.warning("The daily backup will be tried again in an hour. %s", error)
        tomorrow = DAY - self._clock() % DAY + _FIRST_LOOK
        self._set_timer(file, min(HOUR, tomorrow))
        for listener in self.on_look:
            await listener(file, self.failures)
