"""How much may wait for the engine, so that nobody can crowd out the rest."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.analysis.refusals import AnalysisError


class BusyError(AnalysisError):
    """The same request may succeed later."""


class Quota:
    def __init__(self, what: str, each: int, overall: int) -> None:
        self._what = what
        self._each = each
        self._overall = overall
        self._users: list[int] = []

    def __len__(self) -> int:
        return len(self._users)

    @contextmanager
    def place(self, user: int) -> Iterator[None]:
        if self._users.count(user) >= self._each:
            raise BusyError(
                f"You already have {self._each} {self._what} under way. Wait for one to finish."
            )
        if len(self) >= self._overall:
            raise BusyError(f"The engine is busy with other {self._what}. Try again in a while.")
        self._users.append(user)
        try:
            yield
        finally:
            self._users.remove(user)
