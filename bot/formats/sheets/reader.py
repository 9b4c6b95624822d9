"""Reading a club's sheet in two steps: a mapping, and then the rows by that mapping."""

from collections.abc import Mapping as Lookup
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import groupby

from bot.formats import confined
from bot.formats.sheets import guessing
from bot.formats.sheets.mapping import Block, Mapping, Order, Row
from bot.formats.sheets.refusals import SheetError, SheetRefusal
from bot.formats.sheets.rows import read_rows
from bot.formats.sheets.sheet import MOST_ROWS, Column, Sheet
from bot.formats.sheets.table import Table
from bot.formats.sheets.tabs import read_tabs
from bot.language import folded


@dataclass(frozen=True, slots=True)
class Choices:
    """What the director has said of a file."""

    tab: str = ""
    dates: Order | None = None
    divisions: bool = True
    """Without a league they are not read, so none can be wrong."""
    mapping: Mapping | None = None
    """With none, one is proposed."""
    remembered: Lookup[str, Mapping] = field(default_factory=dict)
    """The tables of headers that were imported before, by each header's mark."""


def read_sheet_confined(data: bytes, choices: Choices, now: float) -> Sheet:
    return confined.call(SheetError(SheetRefusal.TOO_HEAVY), read_sheet, data, choices, now)


def read_sheet(data: bytes, choices: Choices, now: float) -> Sheet:
    """Read a file. A stranger's is for `read_sheet_confined`."""
    tabs, separator = read_tabs(data, choices.tab)
    sheet = Sheet(mapping=choices.mapping or _proposed(tabs, choices))
    tables = [Table(block, tabs[block.tab], one_tab=len(tabs) == 1) for block in sheet.mapping]
    if not any(table.rows for table in tables):
        raise SheetError(SheetRefusal.NO_ROWS if tables else SheetRefusal.NO_TABLE)
    if sum(len(table.rows) for table in tables if not table.block.lacking) > MOST_ROWS:
        raise SheetError(SheetRefusal.TOO_MANY_ROWS, rows=MOST_ROWS)
    read = {block.tab for block in sheet.mapping if not block.lacking}
    sheet.unread_tabs = [name for name, rows in tabs.items() if name and rows and name not in read]
    for number, table in enumerate(tables):
        block = table.block
        sheet.marks.append(_mark(table.header))
        sheet.doubts += guessing.doubts(number, table, now)
        sheet.columns += [
            Column(number, table.cell(block.top, at), next(filter(None, table.sample(at)), ""))
            for at in block.span
            if table.heading(at) or any(table.sample(at))
        ]
        if not block.lacking:
            # A comma in a value that has no quotes pushes the rest of its row to the right.
            strict = separator == "," and block.span.stop >= len(table.header) > 0
            read_rows(table, sheet, now, divisions=choices.divisions, ends_rows=strict)
    sheet.results.sort(key=lambda one: one.at)
    return sheet


def _mark(header: list[str]) -> str:
    """Name a header without keeping its text. A table with none has no mark."""
    text = "\n".join(folded(cell.strip()) for cell in header).rstrip()
    return text and sha256(text.encode(errors="replace")).hexdigest()[:32]


def _proposed(tabs: dict[str, list[Row]], choices: Choices) -> Mapping:
    blocks: list[Block] = []
    for tab, rows in tabs.items():
        for top, group in groupby(guessing.guess(tab, rows), lambda block: block.top):
            guessed = list(group)
            known = choices.remembered.get(_mark(next(row[1] for row in rows if row[0] == top)))
            blocks += [
                replace(
                    one,
                    tab=tab,
                    top=top,
                    bottom=guessed[0].bottom,
                    order=choices.dates or one.order,
                )
                for one in known or guessed
            ]
    # Tables that can be read come first, as only so many are kept.
    return tuple(sorted(blocks, key=lambda block: bool(block.lacking))[: guessing.MOST_TABLES])
