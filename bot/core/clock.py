"""Lengths of time in seconds, and counting time around pauses."""

from collections.abc import Iterable

MINUTE, HOUR, DAY = 60, 3600, 86400

Pause = tuple[float, float]
"""From and to, in Unix seconds. Pauses may overlap."""


def counted(start: float, end: float, pauses: Iterable[Pause]) -> float:
    """The time from start to end that lies in no pause."""
    total = 0.0
    for begins, ends in sorted(pauses):
        total += max(0.0, min(begins, end) - start)
        start = max(start, ends)
    return total + max(0.0, end - start)


def time_after(start: float, seconds: float, pauses: Iterable[Pause]) -> float:
    """Work out when that many seconds have been counted."""
    for begins, ends in sorted(pauses):
        if start + seconds <= begins:
            break
        seconds -= max(0.0, begins - start)
        start = max(start, ends)
    return start + seconds
