"""A limit on how often one user can ask for something costly or noisy."""

from collections import deque
from collections.abc import Callable

from bot.errors import RefusedError
from bot.ui import words


class Throttle:
    def __init__(self, clock: Callable[[], float], times: int, seconds: float, limit: str) -> None:
        self._clock, self._times, self._seconds, self._limit = clock, times, seconds, limit
        self._recent: deque[tuple[float, int]] = deque()

    def check(self, user_id: int) -> None:
        now = self._clock()
        while self._recent and self._recent[0][0] <= now - self._seconds:
            self._recent.popleft()
        own = [time for time, user in self._recent if user == user_id]
        if len(own) >= self._times:
            again = words.when(own[0] + self._seconds)
            raise RefusedError(f"You can {self._limit}. Try again {again}.")
        self._recent.append((now, user_id))
