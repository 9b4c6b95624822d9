"""What a match file holds, and what can be wrong with it."""

from dataclasses import dataclass

from bot.engine.events import Seat
from bot.engine.game import Rules
from bot.engine.record import GameRecord
from bot.errors import BackgammonError

LARGEST_FILE = 1024 * 1024
"""In bytes."""


class MatchFileError(BackgammonError):
    """A file that is refused as a whole, or a match with nothing to write."""


@dataclass(frozen=True, slots=True)
class Fault:
    """The place where a game stops making sense."""

    game: int
    """As the file numbers it."""
    line: int
    reason: str

    def __str__(self) -> str:
        return f"Game {self.game}, line {self.line}: {self.reason}"


@dataclass(frozen=True, slots=True)
class MatchFile:
    players: tuple[str, str]
    """Seat 0 is the left column."""
    rules: Rules
    games: tuple[GameRecord, ...]
    """A broken game is here up to its fault. If that is its first turn, it has no opening roll."""
    faults: tuple[Fault, ...] = ()
    tags: tuple[tuple[str, str], ...] = ()
    """Names and values that only describe the match, such as `Site` and `EventDate`."""
    forfeited_by: Seat | None = None
    """Who gave up the whole match, or lost it on time."""
