"""What can be done to a match, and who may do it."""

from dataclasses import dataclass
from enum import StrEnum
from types import UnionType
from typing import ClassVar, Generic, TypeVar

from bot.engine.events import Seat, Win
from bot.engine.plays import Step
from bot.play.model.matches import Ending


class Decision(StrEnum):
    """These values are in buttons."""

    ROLL = "roll"
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"
    BEAVER = "beaver"

    @property
    def asks_again(self) -> bool:
        return self in (Decision.DOUBLE, Decision.DROP)


@dataclass(frozen=True, slots=True)
class Move:
    steps: tuple[Step, ...]
    """In an order that can be played. Forced steps at the end may be left out."""


@dataclass(frozen=True, slots=True)
class TypedMove:
    text: str


@dataclass(frozen=True, slots=True)
class OfferToResign:
    win: Win
    """More than can still be lost is taken for the most that can."""


@dataclass(frozen=True, slots=True)
class AnswerOffer:
    offered_by: Seat
    accept: bool


class ResignMatch:
    """It needs no consent, and no sight of the match's channel."""


class Finish:
    """End a game whose result is certain. Either player may."""


class Stop:
    """End a money session between games. Either player may."""


class Ready:
    """For a live match that did not begin at once."""


class ClaimWin:
    """When the opponent is out of time."""


class GiveTime:
    """One more turn's time, to an opponent who is out of it."""


@dataclass(frozen=True, slots=True)
class End:
    """End the match off the board."""

    winner: Seat | None
    ending: Ending


@dataclass(frozen=True, slots=True)
class AddTime:
    seat: Seat
    seconds: float


@dataclass(frozen=True, slots=True)
class Begin:
    seed_message_id: int
    """The message that carried the hash of the seed. It fixes the dice."""


class CheckClock:
    """Do whatever has come due. Doing it again does nothing more."""


BoardAction = Decision | Move | OfferToResign | AnswerOffer
PlayerAction = BoardAction | TypedMove | Finish | Stop | ResignMatch | Ready | ClaimWin | GiveTime
DirectorAction = End | AddTime
RefereeAction = Begin | CheckClock | End
Action = PlayerAction | DirectorAction | RefereeAction

A = TypeVar("A", bound=Action)


class Actor(Generic[A]):
    """The type checker holds an actor to `A`, and `step` to `may`, which is the same."""

    may: ClassVar[UnionType]


@dataclass(frozen=True)
class Participant(Actor[PlayerAction]):
    """Someone who acts as a player. `step` checks that they are one."""

    may = PlayerAction
    user_id: int
    channel_id: int | None = None
    """Where in Discord they asked, if they did."""
    privately: bool = False
    """On a private board in Discord, from anywhere. Unlike a page, it does not keep up."""

    @property
    def on_page(self) -> bool:
        return self.channel_id is None and not self.privately


class Computer(Actor[BoardAction]):
    may = BoardAction


@dataclass(frozen=True)
class Team(Actor[Decision | Move]):
    """Does what its members have voted for."""

    may = Decision | Move
    seat: Seat


class Director(Actor[DirectorAction]):
    may = DirectorAction


class Referee(Actor[RefereeAction]):
    """The bot itself: the start, the clocks, and a tournament's deadlines."""

    may = RefereeAction
