"""What a match file holds, and what can be wrong with it."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.engine.events import Seat
from bot.engine.record import GameRecord
from bot.engine.rules import Rules
from bot.errors import BackgammonError
from bot.language import ENGLISH, _, speaking

LARGEST_FILE = 1024 * 1024
"""In bytes."""


class MatchFileError(BackgammonError):
    """What is wrong with a file or with one place in it, or a match with nothing to write."""


@dataclass(frozen=True, slots=True)
class Fault:
    """The place where a game stops making sense."""

    game: int
    """As the file numbers it."""
    line: int
    error: BackgammonError
    cell: str = ""
    """The quoted cell, if the error does not name it."""
    by_move: bool = False
    """In a file that has no lines to look at, `line` counts the moves of the game."""

    def sentence(self) -> str:
        """Say it in the language that is being spoken. `str` gives it in English."""
        values = {"game": self.game, "line": self.line, "reason": self.error.sentence()}
        if self.by_move and self.cell:
            return _("Game {game}, move {line}: {cell}: {reason}", cell=self.cell, **values)
        if self.by_move:
            return _("Game {game}, move {line}: {reason}", **values)
        if self.cell:
            return _("Game {game}, line {line}: {cell}: {reason}", cell=self.cell, **values)
        return _("Game {game}, line {line}: {reason}", **values)

    def __str__(self) -> str:
        with speaking(ENGLISH):
            return self.sentence()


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
    notes: tuple[Fault, ...] = ()
    """Where the record skips a game, or an illegal play stands. All that it holds is read."""

    @property
    def played_at(self) -> float | None:
        """Noon on the day that the file names, if it does so with the year first."""
        day = "-".join(re.findall("[0-9]+", dict(self.tags).get("EventDate", "")))
        try:
            return datetime.strptime(day, "%Y-%m-%d").replace(hour=12, tzinfo=UTC).timestamp()
        except ValueError:
            return None

    @property
    def winner_by_forfeit(self) -> Seat | None:
        return None if self.forfeited_by is None else 1 - self.forfeited_by
