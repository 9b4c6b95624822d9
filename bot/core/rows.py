"""The stored things that a button can name."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Row(Enum):
    """These names are stored."""

    MATCH = auto()
    OWN_MATCH = auto()
    """A match, on a private board of one of its players, in any server."""
    CHALLENGE = auto()
    REPORT = auto()
    PUZZLE = auto()
    """A report, as the source of its own players' puzzles in any server."""
    DAILY_PUZZLE = auto()
    TOURNAMENT = auto()
    LEAGUE = auto()
    IMPORT = auto()
    SHEET_NAME = auto()


@dataclass(slots=True)
class Restore:
    """Keys are given out again after it, so its buttons must be told from earlier ones."""

    stamp: str
    """Random, and on every button that is sent until the next restore."""
    last_keys: dict[str, int]
    """The highest in the backup, by the name of a `Row`."""


class Belonging(NamedTuple):
    guild_id: int | None
    channel_id: int | None
    """If its buttons are in no other."""
    user_ids: tuple[int | None, ...]
    """Its players, or whoever uploaded it."""
    made_at: float | None
    """Earlier releases did not store it for every kind."""
    private: bool
    """An uploaded file's report is its uploader's alone, in any server."""


class Press(NamedTuple):
    guild_id: int | None
    channel_id: int | None
    user_id: int
    age: float
    """Seconds since its message was sent or edited. Discord's clock may differ from ours."""
    stamp: str
    """Empty if the database had never been restored when the button was sent."""
