"""How often one user may do something."""

from collections import deque
from collections.abc import Callable


class Allowance:
    def __init__(self, clock: Callable[[], float], times: int, seconds: float) -> None:
        self._clock, self.times, self._seconds = clock, times, seconds
        self._recent: deque[tuple[float, int]] = deque()

    def spend(self, user_id: int) -> float | None:
        """Count one more time. If none is left, count nothing and return when one will be."""
        now = self._clock()
        while self._recent and self._recent[0][0] <= now - self._seconds:
            self._recent.popleft()
        own = [time for time, user in self._recent if user == user_id]
        if len(own) >= self.times:
            return own[0] + self._seconds
        self._recent.append((now, user_id))
        return None
