"""What can happen in a match. Replaying the events gives its state."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from bot.engine.dice import Dice
from bot.engine.plays import Step
from bot.engine.position import Position

Seat = int
"""0 is the challenger, the left column of a match file and the bottom of an XGID; 1 the other."""


class Win(IntEnum):
    SINGLE = 1
    GAMMON = 2
    BACKGAMMON = 3


class Kind(StrEnum):
    """These values are stored."""

    OPEN = "open"
    """An opening roll, seat 0's die first. After a tie comes another."""
    ROLL = "roll"
    MOVE = "move"
    """Without steps, a roll that could not be played."""
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"
    OFFER = "offer"
    """An offer to resign the game."""
    REFUSE = "refuse"
    RESIGN = "resign"
    """The seat's offer was accepted. If automatic, a game whose result was certain was finished."""
    CONCEDE = "concede"
    """The seat gives up, or forfeits, the whole match. In a session, the game in play is lost."""
    ABANDON = "abandon"
    """The match ends without a winner."""
    STOP = "stop"
    """The seat ends a money session between games."""
    BURN = "burn"
    """A roll that the seat saw while playing ahead, on a line that broke. It is never played."""
    BEAVER = "beaver"
    """A take with a redouble, keeping the cube."""
    SET_POSITION = "set-position"
    """Only in records from elsewhere: stands for a move that was not legal."""
    SET_UP = "set-up"
    """Begins the first game from a position, with the seat on roll, in place of an opening roll."""


DECISIONS = Kind.MOVE, Kind.DOUBLE, Kind.TAKE, Kind.DROP, Kind.BEAVER
"""Those that hand over to the opponent."""


@dataclass(frozen=True, slots=True)
class Setting:
    """All but the checkers of a position that a game begins from. No seed gave its dice."""

    score: tuple[int, int]
    crawford: bool
    cube: int
    cube_owner: Seat | None
    doubled: bool
    dice: Dice | None


@dataclass(frozen=True, slots=True)
class Event:
    kind: Kind
    seat: Seat = 0
    dice: Dice | None = None
    steps: tuple[Step, ...] = ()
    win: Win | None = None
    position: Position | None = None
    """What `SET_POSITION` or `SET_UP` leaves, from the side of whoever moves next."""
    automatic: bool = False
    """Done for the player, who had no choice."""
    setting: Setting | None = None
