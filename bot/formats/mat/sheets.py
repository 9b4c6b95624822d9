"""A file's text, cut into its header and one score sheet for each game."""

import re
from dataclasses import dataclass, field

from bot.formats.mat.cells import row_number
from bot.formats.mat.match_file import Fault, MatchFileError
from bot.formats.refusals import FileRefusal, Flaw

SET_UP = "Set Pos="

_LONGEST_LINE = 500
"""No row comes near this, and it bounds the work of every pattern."""

_LINE_END = re.compile(r"\r{0,2}\n|\r")
_TAG = re.compile(r'; ?\[(\w[\w -]{0,39}?) ?"(.*)" ?\]')
_LENGTH = re.compile(r"(\d{1,5})[ -]?points? match\.?(?: ?;.*)?", re.IGNORECASE)
_GAME = re.compile(r"game ?(\d{1,5})(?: ?;.*)?", re.IGNORECASE)
# The first name is never tried a second way, or a line of colons would take quadratic time.
_SCORE = re.compile(r"(?>(.*?) ?: ?(\d{1,6}) )(.*?) ?: ?(\d{1,6})(?: ?;.*)?")
_ECHOED_SCORE = re.compile(r"(?:,[\d./]+)? : \d+\b")
_RATING = re.compile(r", ?\d+(?:[./]\d+)*$")


@dataclass
class Scoresheet:
    """One game as it is written."""

    number: int
    line: int
    """Of its score, or of its heading if it has no score."""
    names: tuple[str, str] | None = None
    score: tuple[int, int] = (0, 0)
    rows: list[tuple[int, str]] = field(default_factory=list)
    """Each with its line."""


@dataclass
class Sheets:
    length: int
    tags: list[tuple[str, str]]
    games: list[Scoresheet] = field(default_factory=list)
    second_match: Fault | None = None


def read_sheets(text: str) -> Sheets:
    tags: list[tuple[str, str]] = []
    sheets = None
    for line, written in enumerate(_LINE_END.split(text), 1):
        row = written.strip("\ufeff\x1a\0").rstrip()[: _LONGEST_LINE + 1].expandtabs()
        plain = " ".join(row.split())
        if not plain:
            continue
        # This one comment of eXtreme Gammon's changes the board, so it must not be passed over.
        if plain.startswith(";") and not plain.startswith(f"; {SET_UP}"):
            if (tag := _TAG.fullmatch(plain)) and not (sheets and sheets.games):
                tags.append((tag[1], tag[2]))
        elif length := _LENGTH.fullmatch(plain):
            if sheets and sheets.games:
                error = MatchFileError(Flaw.SECOND_MATCH)
                sheets.second_match = Fault(sheets.games[-1].number, line, error)
                break
            sheets = Sheets(int(length[1]), tags)
        elif sheets:
            _add(sheets.games, line, row, plain)
    if sheets is None:
        raise MatchFileError(FileRefusal.NO_LENGTH)
    return sheets


def _add(games: list[Scoresheet], line: int, row: str, plain: str) -> None:
    if heading := _GAME.fullmatch(plain):
        games.append(Scoresheet(int(heading[1]), line))
        return
    awaited = bool(games) and not (games[-1].names or games[-1].rows)
    if (awaited or row_number(row) is None) and (score := _SCORE.fullmatch(plain)):
        names = _RATING.sub("", score[1]), _RATING.sub("", score[3])
        # The players' score line starts a game even where the heading above it is lost.
        if not awaited and (not games or games[-1].names == names):
            games.append(Scoresheet(games[-1].number + 1 if games else 1, line))
            awaited = True
        if awaited:
            games[-1] = Scoresheet(games[-1].number, line, names, (int(score[2]), int(score[4])))
            return
    if games:
        row = row if games[-1].rows else _without_echo(row, games[-1])
        games[-1].rows.append((line, row.lstrip("; ") if plain.startswith(";") else row))


def _without_echo(row: str, sheet: Scoresheet) -> str:
    """Drop the score that old versions of GNU Backgammon repeat in an empty first cell."""
    number, bracket, cells = row.partition(")")
    name = sheet.names[0] if sheet.names else ""
    before, found, rest = cells.partition(name) if name else ("", "", "")
    if found and not before.strip() and (score := _ECHOED_SCORE.match(rest)):
        return f"{number}{bracket:30}{rest[score.end() :]}"
    return row
