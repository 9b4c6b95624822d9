"""Another program's match, taken down in the cells of a `.mat` file and checked as those are."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import zip_longest

from bot.engine.dice import Dice
from bot.engine.events import Seat
from bot.engine.game import State
from bot.engine.plays import legal_plays
from bot.engine.position import BAR, OFF, START, Position
from bot.engine.rules import Rules, Variant
from bot.formats.mat.match_file import Fault, MatchFile
from bot.formats.mat.plays import write_steps
from bot.formats.mat.reader import match_of
from bot.formats.mat.sheets import SET_UP, Scoresheet, Sheets
from bot.formats.mat.snowie import write_illegal_play
from bot.formats.mat.tags import variation_of

_COLUMN = 33
_SCORES = range(10**5)
"""What a `.mat` file can hold. Anything else is damage."""


class Transcript:
    def __init__(
        self, players: tuple[str, str], length: int, *, crawford: bool, jacoby: bool
    ) -> None:
        self._players = players
        self._sheets = Sheets(length, [("Crawford", str(crawford)), ("Jacoby", str(jacoby))])
        self.start = START
        self._moves: list[int] = []
        """For each line of the sheets, its move as the row of a score sheet numbers it."""

    def tag(self, name: str, value: object) -> None:
        if value:
            self._sheets.tags.append((name, str(value)))

    def begins_from(self, position: Position) -> None:
        """A file that names no variation tells it by its first board."""
        if position == Variant.NACKGAMMON.rules(0).start:
            self.start = position
            self.tag("Variation", variation_of(position))

    def date(self, timestamp: int) -> None:
        if timestamp > 0:
            self.tag("EventDate", f"{datetime.fromtimestamp(timestamp, UTC):%Y.%m.%d}")

    def game(self, score: tuple[int, int]) -> None:
        if not all(points in _SCORES for points in score):
            raise ValueError(score)
        games = self._sheets.games
        games.append(Scoresheet(len(games) + 1, len(self._moves), self._players, score))
        self._moves.append(1)

    def write(self, seat: Seat, cell: str) -> None:
        rows = self._sheets.games[-1].rows
        move = self._moves[-1] + (bool(rows) and seat == 0)
        rows.append((len(self._moves), " " * _COLUMN * seat + cell))
        self._moves.append(move)

    def play(
        self, seat: Seat, dice: Dice, before: Position, after: Position, *, illegal: bool = False
    ) -> None:
        """Add a play. Both boards are from the mover's side. An `illegal` one is marked so."""
        if not set(dice) <= set(range(1, 7)):
            raise ValueError(dice)
        legal = (play for play in legal_plays(before, dice) if play.after == after)
        roll = f"{dice[0]}{dice[1]}"
        if play := next(legal, None):
            self.write(seat, f"{roll}: {write_steps(play.steps, before)}")
        elif illegal:
            self.illegal_play(seat, roll, after)
        else:
            steps = zip_longest(_left(before, after), _left(after, before), fillvalue=OFF)
            self.write(seat, f"{roll}: " + " ".join(f"{start}/{end}" for start, end in steps))

    def illegal_play(self, seat: Seat, roll: str, after: Position) -> None:
        self.write(seat, f"{roll}: {write_illegal_play(State(Rules(0), after.turned()))}")

    def set_up(self) -> None:
        """The board or the cube was changed by hand, which ends what can be read of the game."""
        self.write(1, SET_UP)

    def match(self) -> MatchFile:
        if self._sheets.length not in _SCORES:
            raise ValueError(self._sheets.length)
        match = match_of(self._sheets)
        return replace(match, faults=self._by_move(match.faults), notes=self._by_move(match.notes))

    def _by_move(self, faults: tuple[Fault, ...]) -> tuple[Fault, ...]:
        return tuple(replace(fault, line=self._moves[fault.line], by_move=True) for fault in faults)


def _left(before: Position, after: Position) -> list[int]:
    """The point of each checker of the mover's that is there no longer."""
    return [
        point
        for point in range(BAR, OFF, -1)
        for _ in range(max(before.points[point], 0) - max(after.points[point], 0))
    ]
