"""Turns the .xlsx on standard input into JSON: for each tab, its numbered rows of text.

It runs as a process of its own, as a small workbook can take any amount of time and memory.
"""

import io
import json
import sys
import warnings
from zipfile import ZipFile

from bot.formats import confined

TOO_HEAVY, TOO_MANY_ROWS = 3, 4
"""Exit statuses."""

_MOST_UNPACKED = 40 * 2**20
_MOST_TEXT = 5 * 2**20
_WIDEST = 256
_LAST_ROW = 2**20


def _tabs(file: io.BytesIO, most_rows: int, wanted: str) -> dict[str, list[tuple[int, list[str]]]]:
    with ZipFile(file) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
            sys.exit(TOO_HEAVY)
    sys.modules["numpy"] = None  # type: ignore[assignment]  # It is optional, and vast.
    import openpyxl

    book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    tabs: dict[str, list[tuple[int, list[str]]]] = {}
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
                    sys.exit(TOO_MANY_ROWS)
            if room < 0 or number > _LAST_ROW:
                sys.exit(TOO_HEAVY)
    return tabs


def _main() -> None:
    confined.set_limits()
    warnings.simplefilter("ignore")
    most_rows, wanted = int(sys.argv[1]), json.loads(sys.argv[2])
    try:
        print(json.dumps(_tabs(io.BytesIO(sys.stdin.buffer.read()), most_rows, wanted)))
    except MemoryError:
        sys.exit(TOO_HEAVY)


if __name__ == "__main__":
    _main()
