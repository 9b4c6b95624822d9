"""Writing CSV that a spreadsheet opens safely, and that the import reads back."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby

from bot.formats.sheets.sheet import MOST_ROWS, SheetRating, SheetResult, Who
from bot.formats.sheets.values import STARTS_A_FORMULA

_ROWS_A_FILE = MOST_ROWS // 2


def write_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    # Quoted, so that no name is split where a spreadsheet takes `;` for the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([header, *(map(_as_text, row) for row in rows)])
    # Without the byte order mark, Excel takes the file for the local code page.
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """A spreadsheet would run a name such as `=1+1`."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(STARTS_A_FORMULA)
    return f"'{cell}" if risky else cell


def _named(who: Who) -> tuple[str, str]:
    """A mention, since a spreadsheet would round an ID."""
    return f"<@{who.user_id}>" if who.user_id else "", who.name


def write_ratings(ratings: Sequence[SheetRating]) -> Iterator[bytes]:
    """Write as many files as it takes for each to be within the import's limits."""
    for start in range(0, len(ratings), _ROWS_A_FILE):
        yield write_csv(
            ("player", "name", "rating", "experience"),
            (
                (*_named(one.player), one.rating and round(one.rating, 2), one.experience)
                for one in ratings[start : start + _ROWS_A_FILE]
            ),
        )


def write_results(results: Sequence[SheetResult]) -> Iterator[bytes]:
    """Write results in files. A day stays whole, or a rematch would seem a repeated row."""
    header = "date", "winner", "winner name", "loser", "loser name", "length"
    rows: list[Sequence[object]] = []
    for _, group in groupby(results, lambda one: one.at // 86400):
        day = [
            (_time(one.at), *_named(one.winner), *_named(one.loser), one.length) for one in group
        ]
        if rows and len(rows) + len(day) > _ROWS_A_FILE:
            yield write_csv(header, rows)
            rows = []
        rows += day
    if rows:
        yield write_csv(header, rows)


def _time(at: float) -> str:
    text = f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M:%S}"
    return text.replace("00:00:00", "00:00:00+00:00")  # Or it would be read as a bare day.
