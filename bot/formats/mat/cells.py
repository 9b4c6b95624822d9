"""One row of a game, cut into its cells."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from bot.engine.events import Seat

_RIGHT_COLUMN = 22
"""Left cells start near offset 5 and right cells at 32 or beyond."""


class Says(Enum):
    ROLL = auto()
    DOUBLE = auto()
    BEAVER = auto()
    TAKE = auto()
    DROP = auto()
    WINS = auto()
    RESIGNS = auto()
    NONSENSE = auto()


class MatCell(NamedTuple):
    line: int
    seat: Seat
    says: Says
    text: str
    number: int | None = None
    """The two dice as digits, the cube's new value, or the points won."""
    rest: str = ""
    """What follows the number: the play, or `and the match`."""

    @property
    def is_turn(self) -> bool:
        return self.says not in (Says.WINS, Says.RESIGNS, Says.NONSENSE)

    @property
    def quoted(self) -> str:
        """Short and printable, for a message."""
        text = "".join(char if char.isprintable() else "?" for char in self.text[:41])
        return f"`{text[:40]}…`" if len(text) > 40 else f"`{text}`"


_REFUSING = r"reject|refuse|decline"
_GIVING_UP = rf"(?:offers? (?:to )?)?resign|concede|forfeit|surrender|g[ai]ves? up|{_REFUSING}"
"""How the words of a resignation begin, and those of its refusal."""
_ROW_NUMBER = re.compile(r"\s*(\d{1,5})\)")
# Snowie's position is taken whole, as it holds semicolons and the players' names.
_CELL_START = re.compile(
    r"(?P<comment>;)|(?<!\S)(?P<row>\d{1,5}\))"
    r"|(?<![\w/])(?:\d\d|\?\?):(?:\s*illegal play\s*\(.*?;\))?"
    rf"|[(\[]?\b(?:{_GIVING_UP})|\b(?:double|beaver|take|accept|drop|pass|win|los[est])",
    re.IGNORECASE,
)
_NEW_CUBE = r"(?: ?(?:=+>|to) ?(?P<number>\d{1,5}))?"
_FORMS = {
    says: re.compile(form, re.IGNORECASE)
    for says, form in {
        Says.ROLL: r"(?P<number>[1-6]{2}): ?(?P<rest>.*)",
        Says.DOUBLE: rf"doubles?{_NEW_CUBE}",
        Says.BEAVER: rf"beavers?{_NEW_CUBE}",
        Says.TAKE: r"takes?|accepts",
        Says.DROP: r"drops?|pass(?:es)?",
        Says.WINS: r"wins (?P<number>\d{1,5})(?: points?)?(?: (?P<rest>and the match))?\.?",
        Says.RESIGNS: rf"[(\[]?(?:{_GIVING_UP})(?:[^/]*?(?P<rest>match))?[^/]*"
        r"|(?:loss?es|lost)(?: \d+)?[a-z ]*\.?|(?:00|\?\?):[ ?]*|\?+",
    }.items()
}


def row_number(text: str) -> int | None:
    found = _ROW_NUMBER.match(text)
    return int(found[1]) if found else None


def read_rows(rows: Iterable[tuple[int, str]]) -> Iterator[tuple[int, int | None, list[MatCell]]]:
    """Yield each row's line, its number and its cells."""
    before = None
    for line, text in rows:
        cells = []
        for cell in _read_cells(line, text):
            # The same words answer a double and a resignation.
            says = cell.says
            if before is Says.RESIGNS and cell.text.lower().startswith("accept"):
                says = Says.RESIGNS
            elif before is Says.DOUBLE and re.match(_REFUSING, cell.text.lower()):
                says = Says.DROP
            cells.append(cell._replace(says=says))
            before = says
        yield line, row_number(text), cells


def _read_cells(line: int, text: str) -> list[MatCell]:
    """Find the cells by their first words, since a long left cell pushes the right one along."""
    numbered = _ROW_NUMBER.match(text)
    starts = [numbered.end() if numbered else 0]
    ends = []
    for found in _CELL_START.finditer(text, starts[0]):
        ends.append(found.start())
        if found["comment"]:
            break
        starts.append(found.end() if found["row"] else found.start())
    else:
        ends.append(len(text))
    cells: list[MatCell] = []
    for start, end in zip(starts, ends, strict=True):
        if words := text[start:end].split():
            seat = int(bool(cells) or start >= _RIGHT_COLUMN)
            cells.append(_cell(line, seat, " ".join(words)))
    return cells


def _cell(line: int, seat: Seat, text: str) -> MatCell:
    for says, form in _FORMS.items():
        if found := form.fullmatch(text):
            parts = found.groupdict()
            number = int(parts["number"]) if parts.get("number") else None
            return MatCell(line, seat, says, text, number, parts.get("rest") or "")
    return MatCell(line, seat, Says.NONSENSE, text)
