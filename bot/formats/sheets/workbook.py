"""An .xlsx as each tab's numbered rows of text. It is read in a confined process."""

import io
import sys
from zipfile import ZipFile

from bot.formats.sheets.mapping import Row
from bot.formats.sheets.refusals import SheetError, SheetRefusal
from bot.formats.sheets.sheet import MOST_ROWS

_MOST_UNPACKED = 40 * 2**20
_MOST_TEXT = 5 * 2**20
_WIDEST = 256
_LAST_ROW = 2**20


def read(data: bytes, most_rows: int, tab: str) -> dict[str, list[Row]]:
    try:
        tabs = _tabs(io.BytesIO(data), most_rows, tab.casefold())
    except SheetError:
        raise
    except MemoryError:
        raise SheetError(SheetRefusal.TOO_HEAVY) from None
    except Exception:  # The library checks little, so damage ends in an error of any type.
        raise SheetError(SheetRefusal.OTHER_KIND) from None
    if tab and not tabs:
        raise SheetError(SheetRefusal.NO_TAB, tab=tab)
    return tabs


def _tabs(file: io.BytesIO, most_rows: int, wanted: str) -> dict[str, list[Row]]:
    with ZipFile(file) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
            raise SheetError(SheetRefusal.TOO_HEAVY)
    sys.modules["numpy"] = None  # type: ignore[assignment]  # It is optional, and vast.
    import openpyxl

    book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    tabs: dict[str, list[Row]] = {}
    room = _MOST_TEXT
    for tab in book.worksheets:
        if not (tab.title.casefold() == wanted if wanted else tab.sheet_state == "visible"):
            continue
        tab.reset_dimensions()  # Some programs misstate them.
        rows = tabs[tab.title] = []
        for number, values in enumerate(tab.iter_rows(values_only=True), 1):
            cells = ["" if value is None else str(value) for value in values[:_WIDEST]]
            if any(map(str.strip, cells)):
                rows.append((number, cells))
                room -= sum(map(len, cells)) + len(cells)
                if (most_rows := most_rows - 1) < 0:
                    raise SheetError(SheetRefusal.TOO_MANY_ROWS, rows=MOST_ROWS)
            if room < 0 or number > _LAST_ROW:
                raise SheetError(SheetRefusal.TOO_HEAVY)
    return tabs
