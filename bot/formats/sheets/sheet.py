"""What a sheet says, and where."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from bot.formats.sheets.mapping import Doubt, Mapping
from bot.formats.sheets.refusals import SheetError
from bot.language import _

LARGEST_FILE = 5 * 2**20
MOST_ROWS = 20_000


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Write a name without its case. Capitals lose Greek accents and blur the Turkish i.

    Other accents stay, as they can be all that tells two members apart.
    """
    letters = unicodedata.normalize("NFD", name.casefold()).replace("\u0131", "i")
    return unicodedata.normalize(
        "NFC", re.sub("(?<=i)\u0307|(?<=[\u03b1-\u03c9])[\u0301\u0308]+", "", letters)
    )


class Who(NamedTuple):
    name: str
    user_id: int | None = None
    also: str = ""
    """The club's own name for them, if it stands beside their ID or username."""

    @property
    def key(self) -> str:
        return str(self.user_id or name_key(self.name))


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


class LeftOut(NamedTuple):
    """A row that is a remark, a total or a bye, or has no rating or result."""

    cell: Cell
    text: str


class Column(NamedTuple):
    block: int
    """Its table's place in the mapping."""
    cell: Cell
    example: str


@dataclass(frozen=True, slots=True)
class SheetRating:
    player: Who
    rating: float | None
    experience: int | None = None
    division: int | None = None
    cell: Cell | None = field(default=None, compare=False)
    """The player's."""
    row_id: int | None = field(default=None, compare=False)
    """Once it is stored."""


@dataclass(frozen=True, slots=True)
class SheetResult:
    at: float
    winner: Who
    loser: Who
    length: int
    cell: Cell | None = field(default=None, compare=False)
    """The loser's."""
    row_id: int | None = field(default=None, compare=False)


@dataclass(slots=True)
class Sheet:
    ratings: list[SheetRating] = field(default_factory=list)
    results: list[SheetResult] = field(default_factory=list)
    """The oldest first."""
    faults: list[RowFault] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    unread_tabs: list[str] = field(default_factory=list)
    has_divisions: bool = False
    mapping: Mapping = ()
    columns: list[Column] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    """Of each table's header, by which its mapping is remembered."""

    @property
    def size(self) -> int:
        return len(self.ratings) + len(self.results)

    def people(self) -> list[Who]:
        """List the players, each as often as they are named."""
        sides = [who for one in self.results for who in (one.winner, one.loser)]
        return [one.player for one in self.ratings] + sides
