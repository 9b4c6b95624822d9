"""Finding a table's header, and what each of its columns holds."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from bot.formats.sheets.refusals import SheetError, SheetRefusal

Row = tuple[int, list[str]]

HEADER_WITHIN = 30
RESULTS = "date", "winner", "loser", "length"
RATINGS = "player", "rating"

_ACCOUNTS = "discordid userid discorduserid discord discordusername discordname username mention"
# For each thing its headings, the likeliest first.
_HEADINGS = {
    "player": f"{_ACCOUNTS} player playerid playername players member user name fullname id",
    "rating": "rating currentrating newrating clubrating elo elorating fibs fibsrating ratings",
    "experience": "experience exp xp experiencepoints",
    "division": "division div leaguedivision",
    "date": "date matchdate dateplayed played playedon playedat datetime timestamp when day",
    "winner": "winnerdiscordid winnerdiscord winner winnerid winnerusername winnername wonby",
    "loser": "loserdiscordid loserdiscord loser loserid loserusername losername looser lostby",
    "length": "length matchlength len ml matchto playedto matchpoints points pts",
}
_MEANINGS = {
    heading: (thing, rank)
    for thing, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split())
}


def _meaning(heading: str) -> tuple[str, int] | None:
    """Find what a heading means. One with no remark in brackets goes first."""
    bare, remarks = re.subn(r"[(\[].*", "", unicodedata.normalize("NFKC", heading[:60]))
    found = _MEANINGS.get("".join(filter(str.isalnum, bare.casefold())))
    return found and (found[0], 2 * found[1] + bool(remarks))


def likeness(cells: Sequence[str]) -> int:
    """How much a row looks like a header."""
    return len({found[0] for found in map(_meaning, cells) if found})


@dataclass(frozen=True, slots=True)
class Header:
    row: int
    cells: list[str]
    columns: dict[str, list[int]]
    """By thing, the likeliest first. A player may be named in several."""

    @property
    def of_results(self) -> bool:
        return "winner" in self.columns and "loser" in self.columns

    @property
    def lacking(self) -> list[str]:
        results = self.of_results or not {"winner", "loser"}.isdisjoint(self.columns)
        if not self.of_results and all(thing in self.columns for thing in RATINGS):
            return []
        return [thing for thing in (RESULTS if results else RATINGS) if thing not in self.columns]

    def twins(self, things: Sequence[str]) -> list[list[int]]:
        """Pairs of columns between which nothing decides."""
        pairs = (self.columns.get(thing, [])[:2] for thing in things)
        return [
            pair
            for pair in pairs
            if len(pair) == 2 and _meaning(self.cells[pair[0]]) == _meaning(self.cells[pair[1]])
        ]


def header_of(row: Row) -> Header:
    number, cells = row
    found = sorted((meaning, at) for at, cell in enumerate(cells) if (meaning := _meaning(cell)))
    columns: dict[str, list[int]] = {}
    for (thing, _), at in found:
        columns.setdefault(thing, []).append(at)
    return Header(number, cells, columns)


def find_header(rows: Sequence[Row]) -> Header:
    headers = [header_of(row) for row in rows[:HEADER_WITHIN]]
    if whole := next((one for one in headers if not one.lacking), None):
        return whole
    nearest = max(headers, key=lambda one: len(one.columns), default=None)
    if nearest and nearest.columns and len(nearest.cells) > 1:
        raise SheetError(SheetRefusal.NO_COLUMN, row=nearest.row, columns=nearest.lacking)
    raise SheetError(SheetRefusal.NO_HEADER)
