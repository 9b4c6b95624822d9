"""Reading a club's sheet of ratings or of results. A workbook may have a tab of each."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TypeVar

from bot.formats import confined
from bot.formats.sheets import values
from bot.formats.sheets.columns import RATINGS, RESULTS, Header, Row, find_header
from bot.formats.sheets.dates import Dates, Order
from bot.formats.sheets.refusals import CellRefusal, SheetError, SheetRefusal
from bot.formats.sheets.sheet import MOST_ROWS, Cell, RowFault, Sheet, SheetRating, SheetResult, Who
from bot.formats.sheets.tabs import read_tabs

T = TypeVar("T")

LONGEST_MATCH = 99
_MOST_EXPERIENCE = 1_000_000
_MOST_DIVISIONS = 64
_TOTALS = {"total", "totals", "sum", "average", "mean", "grand total", "subtotal"}
_BLANKS = {"", "-", "–", "—", "n/a"}


@dataclass(frozen=True, slots=True)
class Choices:
    """What the director can say of a file."""

    tab: str = ""
    dates: Order | None = None
    divisions: bool = True
    """Without a league they are not read, so none can be wrong."""


def read_sheet_confined(data: bytes, choices: Choices, now: float) -> Sheet:
    return confined.call(SheetError(SheetRefusal.TOO_HEAVY), read_sheet, data, choices, now)


def read_sheet(data: bytes, choices: Choices, now: float) -> Sheet:
    """A stranger's file is for `read_sheet_confined`."""
    (tabs, separator), sheet = read_tabs(data, choices.tab), Sheet()
    headers, errors = {}, []
    for name, rows in tabs.items():
        try:
            headers[name] = find_header(rows)
        except SheetError as error:
            errors.append(error)
    if not headers:
        nearest = (one for one in errors if one.kind is SheetRefusal.NO_COLUMN)
        raise next(nearest, SheetError(SheetRefusal.NO_HEADER))
    sheet.unread_tabs = [name for name, rows in tabs.items() if rows and name not in headers]
    bodies = {name: [row for row in tabs[name] if row[0] > headers[name].row] for name in headers}
    if sum(map(len, bodies.values())) > MOST_ROWS:
        raise SheetError(SheetRefusal.TOO_MANY_ROWS, rows=MOST_ROWS)
    for name, header in headers.items():
        table = _Table(sheet, name if len(tabs) > 1 else "", header, separator == ",")
        if header.of_results:
            table.read_results(bodies[name], choices.dates, now)
        else:
            table.read_ratings(bodies[name], choices.divisions)
    if not (sheet.ratings or sheet.results or sheet.faults or sheet.left_out):
        raise SheetError(SheetRefusal.NO_ROWS)
    sheet.results.sort(key=lambda one: one.at)
    return sheet


class _Table:
    def __init__(self, sheet: Sheet, tab: str, header: Header, commas: bool) -> None:
        self._sheet, self._tab, self._header, self._commas = sheet, tab, header, commas
        # Names and dates recur.
        self._clean, self._player = lru_cache(None)(values.clean), lru_cache(None)(values.player)

    def read_ratings(self, rows: Sequence[Row], divisions: bool) -> None:
        self._sheet.has_divisions |= "division" in self._header.columns
        experience = partial(values.whole, least=0, most=_MOST_EXPERIENCE)
        division = partial(values.whole, least=1, most=_MOST_DIVISIONS)
        for row in self._entries(rows, (*RATINGS, "experience", "division")):
            rating = self._optional(row, "rating", values.rating)
            placed = self._optional(row, "division", division) if divisions else None
            if self._blank(row, "rating") and not placed:
                self._sheet.left_out.append(self._cell(row, "rating"))
            elif who := self._who(row, "player"):
                played, cell = (
                    self._optional(row, "experience", experience),
                    self._cell(row, "player"),
                )
                self._sheet.ratings.append(SheetRating(who, rating, played, placed, cell))

    def read_results(self, rows: Sequence[Row], order: Order | None, now: float) -> None:
        rows, found = self._entries(rows, RESULTS), []
        dates = Dates((self._text(row, "date") for row in rows), order, now)
        length = partial(values.whole, least=1, most=LONGEST_MATCH)
        for row in rows:
            if sum(not self._blank(row, thing) for thing in RESULTS) < 2:
                self._sheet.left_out.append(self._cell(row, "loser"))
                continue
            at = self._read(row, "date", dates.read)
            winner, loser = self._who(row, "winner"), self._who(row, "loser")
            if (points := self._read(row, "length", length)) and at and winner and loser:
                found.append(SheetResult(at, winner, loser, points, self._cell(row, "loser")))
        # Where the newest day is on top, so is each day's newest match.
        times = [one.at for one in found]
        newest_first = times != sorted(times) and times == sorted(times, reverse=True)
        self._sheet.results += reversed(found) if newest_first else found

    def _entries(self, rows: Sequence[Row], things: Sequence[str]) -> list[Row]:
        """List the rows, without totals, and without the header where it is repeated."""
        header, entries = self._header, []
        for first, second in header.twins(things):
            error = SheetError(CellRefusal.TWO_COLUMNS, other=self._at(header.row, first).column)
            self._sheet.faults.append(RowFault(self._at(header.row, second), error))
        width = len(header.cells)
        for row in rows:
            number, cells = row
            # All of a row's text can lie beyond the columns that are read.
            first, label = next(((at, one) for at, one in enumerate(cells) if one.strip()), (0, ""))
            if label.strip(" :").casefold() in _TOTALS:
                self._sheet.left_out.append(self._at(number, first))
            elif self._commas and any(map(str.strip, cells[width:])):
                error = SheetError(CellRefusal.BEYOND_HEADER)
                self._sheet.faults.append(RowFault(self._at(number, width), error))
            elif cells != header.cells:
                entries.append(row)
        return entries

    def _at(self, number: int, offset: int) -> Cell:
        heading = "".join(self._header.cells[offset : offset + 1])
        return Cell(self._tab, number, offset, self._clean(heading))

    def _cell(self, row: Row, thing: str) -> Cell:
        return self._at(row[0], self._header.columns[thing][0])

    def _text_at(self, row: Row, offset: int) -> str:
        return self._clean(row[1][offset]) if offset < len(row[1]) else ""

    def _text(self, row: Row, thing: str) -> str:
        columns = self._header.columns.get(thing)
        return self._text_at(row, columns[0]) if columns else ""

    def _blank(self, row: Row, thing: str) -> bool:
        return self._text(row, thing).casefold() in _BLANKS

    def _read(self, row: Row, thing: str, read: Callable[[str], T]) -> T | None:
        try:
            return read(self._text(row, thing))
        except SheetError as error:
            self._sheet.faults.append(RowFault(self._cell(row, thing), error.with_traceback(None)))
            return None

    def _optional(self, row: Row, thing: str, read: Callable[[str], T]) -> T | None:
        return None if self._blank(row, thing) else self._read(row, thing, read)

    def _who(self, row: Row, thing: str) -> Who | None:
        """Read a player from all the columns that name them: an ID goes before a name."""
        named = []
        for offset in self._header.columns[thing]:
            with suppress(SheetError):
                named.append(self._player(self._text_at(row, offset)))
        needed = not named or not self._blank(row, thing)
        if needed and not self._read(row, thing, self._player):
            return None
        # A club's own numbers for its members are no names.
        names = [one.name for one in named if not one.user_id and not one.name.isdigit()]
        best = next((one for one in named if one.user_id), Who(names[0]) if names else named[0])
        return Who(best.name, best.user_id, next((one for one in names if one != best.name), ""))
