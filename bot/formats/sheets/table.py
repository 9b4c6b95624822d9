"""The cells of one block of a sheet."""

from collections.abc import Sequence
from functools import lru_cache

from bot.formats.sheets import values
from bot.formats.sheets.mapping import Block, Meaning, Row
from bot.formats.sheets.sheet import Cell

_SAMPLE = 20


class Table:
    def __init__(self, block: Block, rows: Sequence[Row], *, one_tab: bool) -> None:
        self.block, self._tab = block, "" if one_tab else block.tab
        self._clean = lru_cache(None)(values.clean)  # Names and dates recur.
        own = [row for row in rows if block.top <= row[0] <= (block.bottom or row[0])]
        self.header = own[0][1] if block.headed and own else []
        start, stop = block.span.start, block.span.stop
        # A long table repeats its header, and the one beside it may be longer.
        self.rows = [
            row for row in own if row[1] != self.header and "".join(row[1][start:stop]).strip()
        ]

    def heading(self, column: int) -> str:
        return self._clean("".join(self.header[column : column + 1]))

    def cell(self, row: int, column: int) -> Cell:
        return Cell(self._tab, row, column, self.heading(column))

    def label(self, column: int) -> str:
        return self.cell(0, column).column

    def text(self, row: Row, column: int) -> str:
        return self._clean(row[1][column]) if column < len(row[1]) else ""

    def sample(self, column: int) -> list[str]:
        return [self.text(row, column) for row in self.rows[:_SAMPLE]]

    def cells(self, meaning: Meaning) -> list[str]:
        return [self.text(row, at) for at in self.block.columns(meaning) for row in self.rows]
