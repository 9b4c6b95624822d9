"""Where the checkers stand."""

from __future__ import annotations

import base64
import re
from collections.abc import Mapping
from dataclasses import dataclass
from operator import sub

from bot.engine.refusals import PositionRefusal
from bot.errors import BackgammonError

BAR = 25
OFF = 0
HOME = 6
CHECKERS = 15


class PositionError(BackgammonError, ValueError):
    """A position, or an ID of one, that no game could have."""


@dataclass(frozen=True, slots=True)
class Position:
    """The checkers as the mover sees them.

    `points[1]` to `points[24]` count the mover's checkers as positive and the opponent's as
    negative. `points[25]` is the mover's bar and `points[0]` the opponent's, so turning the board
    round is reversing and negating.
    """

    points: tuple[int, ...]

    @classmethod
    def of(cls, mover: Mapping[int, int], opponent: Mapping[int, int]) -> Position:
        """Build a position from checkers by point, each side counting its own way."""
        points = [0] * 26
        for side in (mover, opponent):
            if sum(side.values()) > CHECKERS:
                raise PositionError(PositionRefusal.TOO_MANY_CHECKERS, count=sum(side.values()))
        for point, count in mover.items():
            points[point] = count
        for point, count in opponent.items():
            if count and points[BAR - point]:
                raise PositionError(PositionRefusal.SHARED_POINT, point=BAR - point)
            points[BAR - point] -= count
        return cls(tuple(points))

    @classmethod
    def from_id(cls, position_id: str) -> Position:
        """Read a GNU Backgammon Position ID."""
        position_id = position_id.strip()
        if not re.fullmatch(r"[A-Za-z0-9+/]{14}", position_id):
            raise PositionError(PositionRefusal.NO_POSITION_ID)
        number = int.from_bytes(base64.b64decode(position_id + "=="), "little")
        counts = [len(run) for run in f"{number:080b}"[::-1].split("0")]
        if len(counts) <= 50 or any(counts[50:]):
            raise PositionError(PositionRefusal.OVERFULL_ID)
        return cls.of(dict(enumerate(counts[25:50], 1)), dict(enumerate(counts[:25], 1)))

    @property
    def id(self) -> str:
        """The GNU Backgammon Position ID."""
        bits = "".join(
            "1" * max(count, 0) + "0" for side in (self.turned(), self) for count in side.points[1:]
        )
        return base64.b64encode(int(bits[::-1], 2).to_bytes(10, "little")).decode().rstrip("=")

    def turned(self) -> Position:
        """The same checkers as the opponent sees them."""
        return Position(tuple([-count for count in self.points[::-1]]))

    def differs_by(self, other: Position) -> int:
        """Count the checkers, of both sides, that must be put elsewhere to reach the other."""
        return sum(map(abs, map(sub, _counts(self), _counts(other)))) // 2

    @property
    def checkers(self) -> dict[int, int]:
        """The mover's checkers by point, the rearmost first."""
        return {point: self.points[point] for point in range(BAR, 0, -1) if self.points[point] > 0}

    @property
    def bar(self) -> int:
        return self.points[BAR]

    @property
    def off(self) -> int:
        return CHECKERS - sum(self.checkers.values())

    @property
    def pips(self) -> int:
        return sum(point * count for point, count in self.checkers.items())

    @property
    def rearmost(self) -> int:
        """The mover's highest point; `OFF` once all are borne off."""
        return next(iter(self.checkers), OFF)

    @property
    def contact(self) -> bool:
        """Whether the two sides have yet to pass each other."""
        return self.rearmost + self.turned().rearmost > BAR


def _counts(position: Position) -> list[int]:
    """List each side's checkers point by point, and then those that it has borne off."""
    mover = [max(count, 0) for count in position.points]
    opponent = [max(-count, 0) for count in position.points]
    return [*mover, CHECKERS - sum(mover), *opponent, CHECKERS - sum(opponent)]


_SET_UP = {24: 2, 13: 5, 8: 3, 6: 5}
START = Position.of(_SET_UP, _SET_UP)
