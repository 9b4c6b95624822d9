"""The stored things that a button can name."""

from enum import Enum, auto
from typing import NamedTuple


class Row(Enum):
    MATCH = auto()
    CHALLENGE = auto()
    REPORT = auto()
    PUZZLE = auto()
    """A report, as the source of its own players' puzzles in any server."""
    TOURNAMENT = auto()
    LEAGUE = auto()


class Belonging(NamedTuple):
    guild_id: int | None
    channel_id: int | None
    """If its buttons are in no other."""
    user_ids: tuple[int | None, ...]
    """Its players, or whoever uploaded it."""
