"""How a sheet is to be read: which cells are a table, and what each of its columns means."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

Row = tuple[int, list[str]]
"""Its number in the sheet, and its cells."""


class Order(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"
    YEAR_FIRST = "year-first"


class Meaning(StrEnum):
    """These values are stored."""

    NOTHING = "nothing"
    PLAYER = "player"
    FIRST_NAME = "first-name"
    LAST_NAME = "last-name"
    ACCOUNT = "account"
    RATING = "rating"
    EXPERIENCE = "experience"
    DIVISION = "division"
    DATE = "date"
    WINNER = "winner"
    LOSER = "loser"
    LENGTH = "length"
    SCORE = "score"
    SIDE_1 = "side-1"
    SIDE_2 = "side-2"
    SCORE_1 = "score-1"
    SCORE_2 = "score-2"
    WINNER_ACCOUNT = "winner-account"
    LOSER_ACCOUNT = "loser-account"


M = Meaning
WINNERS, LOSERS = (M.WINNER_ACCOUNT, M.WINNER), (M.LOSER_ACCOUNT, M.LOSER)
_OF_RESULTS = {*WINNERS, *LOSERS, M.SIDE_1, M.SIDE_2}
_OF_RATINGS = {M.PLAYER, M.FIRST_NAME, M.LAST_NAME, M.ACCOUNT, M.RATING, M.EXPERIENCE, M.DIVISION}
_REPEATABLE = {M.NOTHING, M.PLAYER, M.ACCOUNT, *WINNERS, *LOSERS}


@dataclass(frozen=True, slots=True)
class Block:
    """One table. It has as many columns as meanings."""

    tab: str
    top: int
    """The number of its first row."""
    bottom: int | None
    left: int
    meanings: tuple[Meaning, ...]
    headed: bool = True
    """Whether its first row holds headings."""
    order: Order | None = None
    settled: frozenset[Meaning] = frozenset()
    """Those whose column the director has chosen."""

    def columns(self, *meanings: Meaning) -> list[int]:
        """List the sheet's columns with those meanings, in the order of the meanings."""
        pairs = list(enumerate(self.meanings, self.left))
        return [at for wanted in meanings for at, meaning in pairs if meaning is wanted]

    @property
    def span(self) -> range:
        return range(self.left, self.left + len(self.meanings))

    @property
    def of_results(self) -> bool:
        named = self.columns(*WINNERS) and self.columns(*LOSERS)
        if named or (self.columns(M.SIDE_1) and self.columns(M.SIDE_2)):
            return True
        return bool(self.columns(*_OF_RESULTS)) and not self.columns(M.RATING)

    @property
    def lacking(self) -> list[Meaning]:
        """List what it needs before it can be read."""
        has = set(self.meanings)
        if not self.of_results:
            named = has & {M.PLAYER, M.FIRST_NAME, M.LAST_NAME, M.ACCOUNT}
            needs = {M.PLAYER: named, M.RATING: M.RATING in has}
        else:
            sides = {M.SIDE_1, M.SIDE_2} <= has
            scored = M.SCORE in has or {M.SCORE_1, M.SCORE_2} <= has
            needs = {
                M.DATE: M.DATE in has,
                M.WINNER: has & {*WINNERS} or (sides and scored),
                M.LOSER: has & {*LOSERS} or sides,
                M.LENGTH: M.LENGTH in has or scored,
            }
        return [meaning for meaning, met in needs.items() if not met]

    def uses(self, column: int) -> bool:
        meaning = self.meanings[column - self.left]
        usable = meaning is not M.NOTHING and (meaning in _OF_RATINGS) != self.of_results
        return usable and not self.lacking

    def meaning(self, column: int, meaning: Meaning) -> Self:
        """Give a column a meaning, which any other that had it loses."""
        only = meaning not in _REPEATABLE
        meanings = [M.NOTHING if only and one is meaning else one for one in self.meanings]
        before, meanings[column - self.left] = self.meanings[column - self.left], meaning
        return replace(self, meanings=tuple(meanings), settled=self.settled | {meaning, before})


Mapping = tuple[Block, ...]


class Doubt(NamedTuple):
    """Two or more readings of a table, between which the director must choose."""

    block: int
    about: Meaning | None
    """None for the order of a date's parts."""
    readings: list[tuple[str, Block]]
    """Each with the heading of its column, or with what the example's date then is."""
    example: str = ""
