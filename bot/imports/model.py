"""History that was made outside the bot: imported sheets, and matches played on a real board."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.engine.rules import Variant


class ImportStage(StrEnum):
    LOADING = "loading"
    DONE = "done"
    UNDONE = "undone"


class RowState(StrEnum):
    """How a row stands to the server's results."""

    DUE = "due"
    FILED = "filed"
    WAITING = "waiting"
    """One of its names is not linked to a member."""
    TWIN = "twin"
    """Once its names were linked, it proved to be there already."""
    STALE = "stale"
    """It was filed under a player that one of its names no longer stands for."""


@dataclass(frozen=True, slots=True)
class Import:
    id: int
    guild_id: int
    made_at: float
    file: str
    """Empty for a match that a director recorded."""
    ratings: int
    results: int
    stage: ImportStage = ImportStage.LOADING


@dataclass(frozen=True, slots=True)
class SheetName:
    """What a server's sheets call someone. Erasing a player empties both texts."""

    id: int
    key: str
    label: str
    """As the sheet has it."""
    name: str
    """As the member goes by."""
    player_id: int | None
    user_id: int | None


@dataclass(slots=True)
class SheetRow:
    """A result, with the winner first, or else one player's rating and division."""

    at: float
    first_id: int
    second_id: int | None = None
    length: int = 0
    nth: int = 0
    """Among its sheet's results of that day that are alike; 0 if it is known to be no twin."""
    rating: float | None = None
    experience: int | None = None
    league_id: int | None = None
    division: int | None = None
    placed_id: int | None = None
    """The player whom it has put into that division."""
    placed_before: int | None = None
    """Where they were placed until then: 0 for nowhere, and None if they were not in the league."""
    state: str = RowState.DUE.value
    variant: str = Variant.BACKGAMMON.value
    position: int = 0
    import_id: int = 0
    id: int = 0


class RatedWin(NamedTuple):
    """A rated match that was played here. Each side is a name, a player's key and a user's ID."""

    position: int
    at: float
    length: int
    winner: tuple[str, int, int | None]
    loser: tuple[str, int, int | None]
