"""What a page may send. Whatever else it sends is refused unread."""

from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from bot.engine.events import Kind, Seat, Win
from bot.engine.plays import Step
from bot.engine.position import BAR
from bot.play.model import actions
from bot.play.model.actions import Decision, PlayerAction


class Do(StrEnum):
    LOOK = "look"
    ROLL = "roll"
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"
    BEAVER = "beaver"
    STOP = "stop"
    MOVE = "move"
    TYPE = "type"
    OFFER = "offer"
    ACCEPT = "accept"
    REFUSE = "refuse"
    RESIGN_MATCH = "resign-match"
    READY = "ready"
    CLAIM = "claim"
    GIVE_TIME = "give-time"
    FINISH = "finish"
    AHEAD = "ahead"
    LINE = "line"
    """The match has changed under a page that shows a line."""
    BACK = "back"
    """From a line to the match."""
    HINT = "hint"
    REMATCH = "rematch"
    NO_REMATCH = "no-rematch"


_Step = tuple[Annotated[int, Field(ge=1, le=BAR)], Annotated[int, Field(ge=1, le=6)]]
_BARE: dict[Do, PlayerAction] = {
    Do.RESIGN_MATCH: actions.ResignMatch(),
    Do.FINISH: actions.Finish(),
    Do.STOP: actions.Stop(),
    Do.READY: actions.Ready(),
    Do.CLAIM: actions.ClaimWin(),
    Do.GIVE_TIME: actions.GiveTime(),
}


class Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    do: Do
    version: int = -1
    """Of the match, as the page showed it. Left out, it is stale."""
    ahead: bool = False
    """The page showed a line, and its version is the line's mark."""
    steps: tuple[_Step, ...] = Field(default=(), max_length=4)
    text: str = ""
    win: Win = Win.SINGLE
    anyway: bool = False
    """The tutor's warning has been read."""
    looking: bool = False

    def action(self, seat: Seat) -> PlayerAction:
        match self.do:
            case Do.MOVE:
                return actions.Move(tuple(Step(*step) for step in self.steps))
            case Do.TYPE:
                return actions.TypedMove(self.text)
            case Do.OFFER:
                return actions.OfferToResign(self.win)
            case Do.ACCEPT | Do.REFUSE:
                return actions.AnswerOffer(1 - seat, accept=self.do is Do.ACCEPT)
        return _BARE.get(self.do) or Decision(self.do)


class SecondTry(BaseModel):
    """Another try at a decision of a report."""

    model_config = Message.model_config

    kind: Kind = Kind.MOVE
    steps: tuple[_Step, ...] = Field(default=(), max_length=4)
