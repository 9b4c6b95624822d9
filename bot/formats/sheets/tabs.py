"""A file as numbered rows of text, without the empty ones."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from bot.formats import confined
from bot.formats.kinds import as_text
from bot.formats.sheets import workbook
from bot.formats.sheets.guessing import HEADER_WITHIN
from bot.formats.sheets.headings import likeness
from bot.formats.sheets.mapping import Row
from bot.formats.sheets.refusals import SheetError, SheetRefusal
from bot.formats.sheets.sheet import LARGEST_FILE, MOST_ROWS

_WITH_TITLES = MOST_ROWS + HEADER_WITHIN
_START = 2**16
_WIDEST = 256
_ZIP, _XLS, _PDF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF"


def require_small(size: int) -> None:
    if size > LARGEST_FILE:
        raise SheetError(SheetRefusal.TOO_LARGE, megabytes=LARGEST_FILE // 2**20)


def read_tabs(data: bytes, tab: str = "") -> tuple[dict[str, list[Row]], str]:
    """Read the tabs that are not hidden, or the one of that name; and any separator."""
    require_small(len(data))
    if data.startswith(_ZIP):
        too_heavy = SheetError(SheetRefusal.TOO_HEAVY)
        return confined.call(too_heavy, workbook.read, data, _WITH_TITLES, tab), ""
    text = as_text(data)
    if data.startswith((_XLS, _PDF)) or "\0" in text:
        raise SheetError(SheetRefusal.OTHER_KIND)
    separator = max(",;\t|", key=lambda one: _fit(text[:_START], one))
    rows = list(islice(_rows(text, separator), _WITH_TITLES + 1))
    if len(rows) > _WITH_TITLES:
        raise SheetError(SheetRefusal.TOO_MANY_ROWS, rows=MOST_ROWS)
    markdown = separator == "|" and re.search(r"(?m)^[ |]*:?-+:? *\|", text[:_START])
    return {"": _without_markdown(rows) if markdown else rows}, separator


def _fit(start: str, separator: str) -> tuple[int, int, bool]:
    """Rate a separator: the right one gives a header, or else rows of one width.

    In a tie, a comma is likelier to be within a number.
    """
    lines = islice(filter(str.strip, start.splitlines()), 2 * HEADER_WITHIN)
    rows = [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines]
    widths = Counter(len(cells) for cells in rows if cells[1:])
    header = max((likeness(cells[:_WIDEST]) for cells in rows), default=0)
    return header if widths else 0, max(widths.values(), default=0), separator != ","


def _without_markdown(rows: list[Row]) -> list[Row]:
    """Drop a Markdown table's outer bars, its rule and its emphasis."""
    return [
        (
            number,
            [cell.strip().strip("*") for cell in (cells[1:] if not cells[0].strip() else cells)],
        )
        for number, cells in rows
        if not re.fullmatch(r"[-: ]+", "".join(cells))
    ]


def _rows(text: str, separator: str) -> Iterator[Row]:
    # A quote that is left open takes in all the rows below it, and this last one too.
    lines = io.StringIO(f"{text}\n\0", newline="")
    number = 0
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            number += 1
            if (whole := "".join(cells).strip()) in ("", "\0"):
                continue
            if whole.endswith("\0"):
                raise SheetError(SheetRefusal.BROKEN_CSV, row=number)
            yield number, cells[:_WIDEST]
    except csv.Error:
        raise SheetError(SheetRefusal.BROKEN_CSV, row=number + 1) from None
