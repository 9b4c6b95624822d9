"""Reading a table's rows as its mapping says, with no opinion on what a column means."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import TypeVar

from bot.formats.sheets import values
from bot.formats.sheets.dates import Dates
from bot.formats.sheets.mapping import LOSERS, WINNERS, Row
from bot.formats.sheets.mapping import Meaning as M
from bot.formats.sheets.refusals import CellRefusal, SheetError
from bot.formats.sheets.sheet import LeftOut, RowFault, Sheet, SheetRating, SheetResult, Who
from bot.formats.sheets.table import Table
from bot.language import folded

T = TypeVar("T")

LONGEST_MATCH = 99
_EXPERIENCE = partial(values.whole, least=0, most=1_000_000)
_DIVISION = partial(values.whole, least=1, most=64)
_LENGTH = partial(values.whole, least=1, most=LONGEST_MATCH)
_POINTS = partial(values.whole, least=0, most=LONGEST_MATCH)
_NAMES = M.ACCOUNT, M.PLAYER, M.FIRST_NAME, M.LAST_NAME
_BLANKS = {"", "-", "–", "—", "n/a"}
_TOTAL = re.compile(
    r"((club|grand|sub|overall|league|team|group) ?)?(totals?|sum|averages?|avg\.?|mean|median)"
    r"( (rating|elo|of .*))?:?|gesamt|summe|\w*schnitt|promedio|media|toplam|ortalama|συνολο"
    r"|μεσοσ οροσ|合計|平均"  # noqa: RUF001
)
_BYE = re.compile(r"[-(\[ ]*(bye|freilos|spielfrei|descanso|bay|ρεπο|不戦勝)[-)\] ]*")


class _UnreadableError(Exception):
    """The row has a fault, which is noted."""


def read_rows(table: Table, sheet: Sheet, now: float, *, divisions: bool, ends_rows: bool) -> None:
    """Add them to the sheet. If the table `ends_rows`, a cell beyond it is a fault."""
    reader, block = _Reader(table, sheet, now), table.block
    before = len(sheet.results)
    sheet.has_divisions |= bool(block.columns(M.DIVISION)) and not block.of_results
    for row in table.rows:
        with suppress(_UnreadableError):
            first = next((at for at in block.span if table.text(row, at)), block.left)
            if _is_total(table.text(row, first)):
                reader.leave_out(row, first)
            elif ends_rows and any(map(str.strip, row[1][block.span.stop :])):
                raise reader.fault(row, block.span.stop, SheetError(CellRefusal.BEYOND_HEADER))
            elif block.of_results:
                reader.result(row)
            else:
                reader.rating(row, divisions=divisions)
    # Where the newest day is on top, so is each day's newest match.
    times = [one.at for one in sheet.results[before:]]
    if times != sorted(times) and times == sorted(times, reverse=True):
        sheet.results[before:] = reversed(sheet.results[before:])


@lru_cache(maxsize=4096)
def _is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(folded(text)))


@lru_cache(maxsize=4096)
def _is_bye(text: str) -> bool:
    return bool(_BYE.fullmatch(folded(text)))


class _Reader:
    def __init__(self, table: Table, sheet: Sheet, now: float) -> None:
        self._table, self._sheet = table, sheet
        self._columns, self._player = (
            lru_cache(None)(table.block.columns),
            lru_cache(None)(values.player),
        )
        self._dates, self._evening = Dates(table.cells(M.DATE), table.block.order, now), ""

    def fault(self, row: Row, column: int, error: SheetError) -> _UnreadableError:
        self._sheet.faults.append(
            RowFault(self._table.cell(row[0], column), error.with_traceback(None))
        )
        return _UnreadableError()

    def leave_out(self, row: Row, column: int) -> None:
        texts = (self._table.text(row, at) for at in self._table.block.span)
        shown = ", ".join(filter(None, texts))[:60]
        self._sheet.left_out.append(LeftOut(self._table.cell(row[0], column), shown))

    def _text(self, row: Row, *meanings: M) -> str:
        """Give the first text in their columns that says anything."""
        for column in self._columns(*meanings):
            if (text := self._table.text(row, column)).casefold() not in _BLANKS:
                return text
        return ""

    def _read(self, row: Row, meaning: M, read: Callable[[str], T], text: str | None = None) -> T:
        try:
            return read(self._text(row, meaning) if text is None else text)
        except SheetError as error:
            raise self.fault(row, self._columns(meaning)[0], error) from None

    def _optional(self, row: Row, meaning: M, read: Callable[[str], T]) -> T | None:
        return self._read(row, meaning, read) if self._text(row, meaning) else None

    def _who(self, row: Row, *meanings: M) -> Who:
        """Read a player from all the columns that name them: an ID goes before a name."""
        columns, named = self._columns(*meanings), []
        whole = [at for at in columns if at not in self._columns(M.FIRST_NAME, M.LAST_NAME)]
        texts = [(at, self._table.text(row, at)) for at in whole]
        if len(whole) < len(columns):
            parts = self._text(row, M.FIRST_NAME), self._text(row, M.LAST_NAME)
            texts.append((columns[len(whole)], " ".join(filter(None, parts))))
        for column, text in [one for one in texts if one[1].casefold() not in _BLANKS] or texts[:1]:
            try:
                named.append(self._player(text))
            except SheetError as error:
                if not named:
                    raise self.fault(row, column, error) from None
        if len(named) == 1:
            return named[0]
        # A club's own numbers for its members are no names.
        names = [one.name for one in named if not one.user_id and not one.name.isdigit()]
        best = next((one for one in named if one.user_id), Who(names[0]) if names else named[0])
        return Who(best.name, best.user_id, next((one for one in names if one != best.name), ""))

    def rating(self, row: Row, *, divisions: bool) -> None:
        named_at = self._columns(*_NAMES)[0]
        placed = divisions and self._text(row, M.DIVISION)
        if not (self._text(row, M.RATING) or placed):
            self.leave_out(row, self._columns(M.RATING)[0])
        elif _is_total(self._text(row, *_NAMES)):
            self.leave_out(row, named_at)
        else:
            rating = self._optional(row, M.RATING, values.rating)
            division = self._read(row, M.DIVISION, _DIVISION) if placed else None
            experience = self._optional(row, M.EXPERIENCE, _EXPERIENCE)
            who, cell = self._who(row, *_NAMES), self._table.cell(row[0], named_at)
            self._sheet.ratings.append(SheetRating(who, rating, experience, division, cell))

    def result(self, row: Row) -> None:
        # A date may be written once for an evening, and on a row of its own.
        self._evening = self._text(row, M.DATE) or self._evening
        by_name = bool(self._columns(*WINNERS) and self._columns(*LOSERS))
        sides = (WINNERS, LOSERS) if by_name else ((M.SIDE_1,), (M.SIDE_2,))
        texts, at_cell = [self._text(row, *side) for side in sides], self._columns(*sides[1])[0]
        decided = self._text(row, *WINNERS, M.SCORE, M.SCORE_1, M.SCORE_2)
        remark = not all(texts) and not self._text(row, M.LENGTH, M.SCORE, M.SCORE_1, M.SCORE_2)
        if remark or not any(texts) or not (decided or by_name) or any(map(_is_bye, texts)):
            self.leave_out(row, at_cell)
            return
        at = self._read(row, M.DATE, self._dates.read, self._evening)
        pair, score = [self._who(row, *side) for side in sides], self._score(row)
        if not by_name and self._winning_side(row, pair, score):
            pair.reverse()
        if self._columns(M.LENGTH) or not score:
            length = self._read(
                row, M.LENGTH if self._columns(M.LENGTH) else self._scored_in, _LENGTH
            )
        else:
            length = self._read(row, self._scored_in, _LENGTH, str(max(score)))
        self._sheet.results.append(
            SheetResult(at, pair[0], pair[1], length, self._table.cell(row[0], at_cell))
        )

    @property
    def _scored_in(self) -> M:
        return M.SCORE if self._columns(M.SCORE) else M.SCORE_1

    def _score(self, row: Row) -> tuple[int, int] | None:
        if self._columns(M.SCORE):
            return self._optional(row, M.SCORE, values.score)
        if (
            self._columns(M.SCORE_1)
            and self._columns(M.SCORE_2)
            and self._text(row, M.SCORE_1, M.SCORE_2)
        ):
            return self._read(row, M.SCORE_1, _POINTS), self._read(row, M.SCORE_2, _POINTS)
        return None

    def _winning_side(self, row: Row, pair: list[Who], score: tuple[int, int] | None) -> int:
        told = {int(score[1] > score[0])} if score and score[0] != score[1] else set()
        if text := self._text(row, *WINNERS):
            keys = [one.key for one in pair]
            winner = self._who(row, *WINNERS).key
            told.add(keys.index(winner) if winner in keys else {"1": 0, "2": 1}.get(text, -1))
        if told not in ({0}, {1}):
            column = self._columns(*WINNERS, self._scored_in)[0]
            raise self.fault(row, column, SheetError(CellRefusal.NO_WINNER))
        return told.pop()
