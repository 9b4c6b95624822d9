"""A file as numbered rows of text, without the empty ones."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

import ftfy

from bot.formats import confined
from bot.formats.sheets import workbook
from bot.formats.sheets.columns import HEADER_WITHIN, Row, likeness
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
    text = ftfy.guess_bytes(data)[0]
    if data.startswith((_XLS, _PDF)) or "\0" in text:
        raise SheetError(SheetRefusal.OTHER_KIND)
    separator = max(",;\t|", key=lambda one: _fit(text[:_START], one))
    rows = list(islice(_rows(text, separator), _WITH_TITLES + 1))
    if len(rows) > _WITH_TITLES:
        raise SheetError(SheetRefusal.TOO_MANY_ROWS, rows=MOST_ROWS)
    return {"": rows}, separator


def _fit(start: str, separator: str) -> int:
    """The right separator gives a header, whatever a title or a decimal comma suggests."""
    lines = islice(filter(str.strip, start.splitlines()), 2 * HEADER_WITHIN)
    rows = (next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines)
    return max((likeness(cells[:_WIDEST]) for cells in rows), default=0)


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
