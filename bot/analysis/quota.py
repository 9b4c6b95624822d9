"""How much may wait for the engine, so that nobody can crowd out the rest."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from bot.analysis.refusals import AnalysisError
from bot.errors import Refusal


class BusyError(AnalysisError):
    """The same request may succeed later."""


class Quota:
    def __init__(self, own: Refusal, others: Refusal, each: int, overall: int) -> None:
        """The refusals are for a user who has `each` places, and for when all are taken."""
        self._own, self._others = own, others
        self._each = each
        self._overall = overall
        self._users: list[int] = []
        self._empty = asyncio.Event()

    def __len__(self) -> int:
        return len(self._users)

    async def until_empty(self) -> None:
        while self._users:
            self._empty.clear()
            await self._empty.wait()

    def require_room(self, user: int) -> None:
        if self._users.count(user) >= self._each:
            raise BusyError(self._own, count=self._each)
        if len(self) >= self._overall:
            raise BusyError(self._others)

    @contextmanager
    def place(self, user: int) -> Iterator[None]:
        self.require_room(user)
        self._users.append(user)
        try:
            yield
        finally:
            self._users.remove(user)
            if not self._users:
                self._empty.set()
