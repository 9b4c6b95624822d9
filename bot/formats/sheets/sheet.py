"""What a sheet says, and where."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.formats.sheets.refusals import SheetError
from bot.language import _

LARGEST_FILE = 5 * 2**20
MOST_ROWS = 20_000


class Who(NamedTuple):
    name: str
    user_id: int | None = None
    also: str = ""
    """The club's own name for them, if it stands beside their ID or username."""

    @property
    def key(self) -> str:
        return str(self.user_id or self.name.casefold())


class Cell(NamedTuple):
    tab: str
    """Empty unless there are several."""
    row: int
    offset: int
    heading: str = ""

    @property
    def column(self) -> str:
        """Letter a column as a spreadsheet does."""
        letters, left = "", self.offset + 1
        while left:
            left, digit = divmod(left - 1, 26)
            letters = chr(ord("A") + digit) + letters
        return f"{letters} ({self.heading[:30]})" if self.heading else letters


class RowFault(NamedTuple):
    cell: Cell
    error: SheetError

    def sentence(self) -> str:
        cell = self.cell
        values = {"row": cell.row, "column": cell.column, "fault": self.error.sentence()}
        if cell.tab:
            return _("Tab “{tab}”, row {row}, column {column}: {fault}", tab=cell.tab, **values)
        return _("Row {row}, column {column}: {fault}", **values)


@dataclass(frozen=True, slots=True)
class SheetRating:
    player: Who
    rating: float | None
    experience: int | None = None
    division: int | None = None
    cell: Cell | None = field(default=None, compare=False)
    """The player's."""


@dataclass(frozen=True, slots=True)
class SheetResult:
    at: float
    winner: Who
    loser: Who
    length: int
    cell: Cell | None = field(default=None, compare=False)
    """The loser's."""


@dataclass(slots=True)
class Sheet:
    ratings: list[SheetRating] = field(default_factory=list)
    results: list[SheetResult] = field(default_factory=list)
    """The oldest first."""
    faults: list[RowFault] = field(default_factory=list)
    left_out: list[Cell] = field(default_factory=list)
    """Of each row that is a remark or a total, or has no rating: the cell that shows it."""
    unread_tabs: list[str] = field(default_factory=list)
    has_divisions: bool = False

    @property
    def size(self) -> int:
        return len(self.ratings) + len(self.results)

    def people(self) -> list[Who]:
        """List the players, each as often as they are named."""
        sides = [who for one in self.results for who in (one.winner, one.loser)]
        return [one.player for one in self.ratings] + sides
