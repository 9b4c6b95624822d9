"""All that one picture of the board shows."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from bot.engine.dice import Dice
from bot.engine.events import Seat
from bot.engine.game import State
from bot.engine.plays import Step, moved
from bot.engine.position import Position


class Theme(StrEnum):
    """These values are stored."""

    CLASSIC = "classic"
    NIGHT = "night"
    CONTRAST = "contrast"


@dataclass(frozen=True, slots=True)
class LastPlay:
    """The turn that led to the position. Its steps count from its own player's side."""

    seat: Seat
    dice: Dice
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Scene:
    state: State
    viewer: Seat = 0
    """Whose side is at the bottom, and whose numbers the points carry."""
    last: LastPlay | None = None
    steps: tuple[Step, ...] = ()
    """Steps of the player on turn, drawn as made: a play in the making, or one suggested."""
    movable: frozenset[int] = frozenset()
    """The points from which the player on turn can move next, by that player's numbers."""
    theme: Theme = Theme.CLASSIC
    home_left: bool = False
    stopped: bool = False
    """The match has ended off the board, so nobody is to act."""

    @cached_property
    def sides(self) -> tuple[Position, Position]:
        """The checkers as each seat sees them, with the steps made."""
        mover = moved(self.state.position, self.steps)
        return (mover.turned(), mover) if self.state.turn else (mover, mover.turned())
