"""What the engine says about one decision.

An equity is what a position is worth with the cube counted as 1: winning a single game is 1 and
losing one is −1, at any score. A loss is the equity that an action gives away against the best.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from bot.engine.events import Kind
from bot.engine.game import State
from bot.engine.plays import Play
from bot.language import N_, Term


@dataclass(frozen=True, slots=True)
class Chances:
    """One side's chances in this game if it is played out, from 0 to 1.

    Wins include gammons, and gammons include backgammons.
    """

    win: float
    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float

    def turned(self) -> Chances:
        """The same chances as the opponent sees them."""
        return Chances(
            1 - self.win,
            self.lose_gammon,
            self.lose_backgammon,
            self.win_gammon,
            self.win_backgammon,
        )

    @property
    def points(self) -> float:
        """The points to expect from the game, with no cube and no score."""
        gammons = self.win_gammon - self.lose_gammon
        return 2 * self.win - 1 + gammons + self.win_backgammon - self.lose_backgammon


class Severity(Term, StrEnum):
    # Translators: The mildest of three grades of mistake.
    DOUBTFUL = N_("doubtful")
    BAD = N_("bad")
    BLUNDER = N_("blunder")

    @classmethod
    def of(cls, loss: float) -> Severity | None:
        """Grade a loss by GNU Backgammon's limits. None if it is too small to mention."""
        limits = ((0.12, cls.BLUNDER), (0.06, cls.BAD), (0.03, cls.DOUBTFUL))
        return next((severity for least, severity in limits if loss >= least), None)


@dataclass(frozen=True, slots=True)
class RatedPlay:
    play: Play
    equity: float
    loss: float
    chances: Chances
    """The mover's, after the play."""


@dataclass(frozen=True, slots=True)
class CubeEquities:
    """What each course is worth to the player on roll, who doubles or has doubled."""

    no_double: float
    take: float
    drop: float = 1.0
    beaver: float | None = None
    """None where beavers are not played."""
    take_point: float = 0.25
    """The share of wins that a take needs at this score, with no gammons or optional redoubles."""

    @property
    def answers(self) -> dict[Kind, float]:
        beaver = {} if self.beaver is None else {Kind.BEAVER: self.beaver}
        return {Kind.TAKE: self.take, Kind.DROP: self.drop, **beaver}

    @property
    def answer(self) -> Kind:
        """The right answer to a double."""
        return min(self.answers, key=self.answers.__getitem__)

    @property
    def double(self) -> float:
        """A double that is answered rightly."""
        return min(self.answers.values())

    @property
    def action(self) -> Kind:
        """Choose `DOUBLE` or `ROLL`. A tie doubles: that ends a won game, or risks no market."""
        return Kind.DOUBLE if self.double >= self.no_double - 1e-5 else Kind.ROLL

    @property
    def too_good(self) -> bool:
        """Whether playing on for a gammon is worth more than the point of a drop."""
        return self.action is Kind.ROLL and self.answer is Kind.DROP

    def loss(self, action: Kind) -> float:
        """What the action costs whoever takes it."""
        if action in (Kind.ROLL, Kind.DOUBLE):
            made = self.no_double if action is Kind.ROLL else self.double
            return max(self.no_double, self.double) - made
        return self.answers.get(action, self.take) - self.double


@dataclass(frozen=True, slots=True)
class PlayAdvice:
    plays: tuple[RatedPlay, ...]
    """The best few, best first. Empty if the roll cannot be played."""
    chances: Chances
    """The mover's, after the best play."""
    played: RatedPlay | None = None

    @property
    def best(self) -> Play:
        return self.plays[0].play

    @property
    def loss(self) -> float | None:
        """Give the loss of the play that was asked about."""
        return self.played.loss if self.played else None


@dataclass(frozen=True, slots=True)
class CubeAdvice:
    best: Kind
    """`ROLL` or `DOUBLE`; once doubled, `TAKE`, `DROP` or `BEAVER`."""
    chances: Chances
    """Those of the player who must act."""
    equities: CubeEquities | None
    """None if the player on roll may not double."""
    loss: float | None = None
    """Of the action that was asked about."""


Advice = PlayAdvice | CubeAdvice


@dataclass(frozen=True, slots=True)
class Figures:
    """What stands behind a verdict. Chances are those of the player who had to act."""

    best: Chances
    made: Chances
    """The same as `best` for a cube action."""
    equities: CubeEquities | None = None
    """For a cube action."""

    @classmethod
    def of_cube(cls, state: State, equities: CubeEquities, on_roll: Chances) -> Figures:
        chances = on_roll.turned() if state.doubled else on_roll
        return cls(chances, chances, equities)
