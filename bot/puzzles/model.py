"""A server's daily puzzle."""

from dataclasses import dataclass

from bot.core.owed import Outbox

POST_DAILY_JOB = "post-daily"


@dataclass(slots=True)
class Series:
    """It outlasts being turned off, as streaks do."""

    id: int
    guild_id: int
    channel_id: int
    hour: int
    """By the server's time zone."""
    active: bool
    outbox: Outbox[None]
    """Its job is the series' only one. What is owed is read from the puzzles."""


@dataclass(slots=True)
class DailyPuzzle:
    """It names no match and no player."""

    id: int
    guild_id: int
    number: int
    """Counting from 1 in its server."""
    mistake: str
    """As JSON."""
    made_at: float
    closes_at: float
    asked: bool = False
    """Its question is posted."""
    solved: bool = False
    """Its solution is posted."""
    counts: bool = True
    """Whether missing it ends a streak. One that was cut short ends none."""


@dataclass(frozen=True, slots=True)
class DailyAnswer:
    action: str
    """A play in its notation, or the kind of a cube action."""
    streak: int
    """The right answers in a row that it ends: 0 if it is wrong. Secret until the puzzle closes."""
