"""One game: whose turn it is, the dice, the cube and the result."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from bot.engine.dice import Dice
from bot.engine.events import Event, Kind, Seat, Win
from bot.engine.plays import Play, moved, recent_plays
from bot.engine.position import BAR, CHECKERS, HOME, START, Position
from bot.engine.refusals import RuleRefusal
from bot.engine.rules import Rules
from bot.errors import BackgammonError


class RuleError(BackgammonError):
    """An action that the rules do not allow now."""


@dataclass(frozen=True, slots=True)
class Cube:
    value: int = 1
    owner: Seat | None = None


@dataclass(frozen=True, slots=True)
class Result:
    winner: Seat
    win: Win
    cube: int
    by: Kind
    """`MOVE` for a bear-off, `DROP` or `RESIGN`."""

    @property
    def points(self) -> int:
        return self.win * self.cube


@dataclass(frozen=True)
class State:
    """One moment of a game, with the match score that the game began at."""

    rules: Rules
    position: Position = START
    """From the side of `turn`."""
    turn: Seat = 0
    """Who is on roll. While a double waits for its answer, that is the doubler."""
    dice: Dice | None = None
    cube: Cube = Cube()
    doubled: bool = False
    score: tuple[int, int] = (0, 0)
    crawford: bool = False
    result: Result | None = None

    @classmethod
    def set_up(cls, rules: Rules, score: tuple[int, int] = (0, 0)) -> State:
        """A game before its opening roll."""
        return cls(rules, rules.start, score=score)

    @property
    def decider(self) -> Seat:
        """Who must act."""
        return 1 - self.turn if self.doubled else self.turn

    def side(self, seat: Seat) -> Position:
        """The checkers as that seat sees them."""
        return self.position if seat == self.turn else self.position.turned()

    @property
    def plays(self) -> list[Play]:
        return recent_plays(self.position, self.dice) if self.dice else []

    @property
    def score_after(self) -> tuple[int, int]:
        """The score with this game's result, if it has one."""
        score = list(self.score)
        if self.result:
            score[self.result.winner] += self.result.points
        return score[0], score[1]

    @property
    def shown_score(self) -> tuple[int, int]:
        """Give `score_after` as players say it: points beyond the match length do not count."""
        first, second = self.score_after
        most = self.rules.length or max(first, second)
        return min(first, most), min(second, most)

    @property
    def is_over(self) -> bool:
        """Tell whether nothing is left to play, also of a position that was set up by hand."""
        borne_off = CHECKERS in (self.position.off, self.position.turned().off)
        return bool(self.result) or borne_off or self.wins_match(0, 0) or self.wins_match(1, 0)

    def wins_match(self, seat: Seat, points: int) -> bool:
        return 0 < self.rules.length <= self.score[seat] + points

    @property
    def why_no_double(self) -> RuleRefusal | None:
        """What keeps the player on roll from doubling."""
        if not self.rules.has_cube:
            return RuleRefusal.NO_CUBE
        if self.crawford:
            return RuleRefusal.CRAWFORD
        if self.cube.owner == 1 - self.turn:
            return RuleRefusal.OPPONENTS_CUBE
        if self.wins_match(self.turn, self.cube.value):
            return RuleRefusal.DEAD_CUBE
        if self.cube.value >= self.rules.cube_limit:
            return RuleRefusal.CUBE_AT_LIMIT
        if self.dice:
            return RuleRefusal.DOUBLE_AFTER_ROLL
        return None

    @property
    def may_double(self) -> bool:
        return not (self.result or self.doubled or self.why_no_double)

    @property
    def why_no_beaver(self) -> RuleRefusal | None:
        """What keeps the player who is doubled from redoubling at once."""
        if not self.rules.beavers:
            return RuleRefusal.NO_BEAVERS
        return RuleRefusal.CUBE_AT_LIMIT if 4 * self.cube.value > self.rules.cube_limit else None

    @property
    def may_beaver(self) -> bool:
        return self.doubled and not self.why_no_beaver

    @property
    def biggest_win(self) -> Win:
        """The most that counts now. By the Jacoby rule, gammons do not until the cube is turned."""
        if self.rules.jacoby and not self.rules.length and self.cube.owner is None:
            return Win.SINGLE
        return self.rules.biggest_win

    def worst_loss(self, seat: Seat) -> Win:
        """The most that this seat could still lose, before the cube."""
        side = self.side(seat)
        if side.off:
            return Win.SINGLE
        trapped = side.contact or side.rearmost >= BAR - HOME
        return min(Win.BACKGAMMON if trapped else Win.GAMMON, self.biggest_win)

    def opened(self, dice: Dice) -> Self:
        """Give the state after an opening roll that is no tie, seat 0's die first."""
        return replace(self, turn=int(dice[1] > dice[0]), dice=(max(dice), min(dice)))

    def next_game(self) -> State:
        """The set-up for the game after this one, before its opening roll."""
        score = self.score_after
        crawford = max(self.score) < max(score) == self.rules.length - 1
        return replace(State.set_up(self.rules, score), crawford=crawford and self.rules.has_cube)

    def swapped(self) -> Self:
        """The same moment with the seats exchanged."""
        owner = self.cube.owner
        return replace(
            self,
            turn=1 - self.turn,
            cube=Cube(self.cube.value, None if owner is None else 1 - owner),
            score=(self.score[1], self.score[0]),
            result=self.result and replace(self.result, winner=1 - self.result.winner),
        )

    def apply(self, event: Event) -> Self:
        """The next moment. A dead cube may be doubled, as records from elsewhere do."""
        if self.result:
            raise RuleError(RuleRefusal.GAME_OVER)
        if event.kind is Kind.RESIGN and event.win:
            return self._won(1 - event.seat, event.win, Kind.RESIGN)
        self.expect(event.seat, event.kind)
        match event:
            case Event(Kind.ROLL, dice=(first, second)):
                return replace(self, dice=(max(first, second), min(first, second)))
            case Event(Kind.MOVE):
                return self._moved(event)
            case Event(Kind.SET_POSITION, position=Position() as position):
                return self._passed(position)
            case Event(Kind.DOUBLE):
                return replace(self, doubled=True)
            case Event(Kind.TAKE | Kind.BEAVER):
                value = self.cube.value * (2 if event.kind is Kind.TAKE else 4)
                return replace(self, doubled=False, cube=Cube(value, event.seat))
            case Event(Kind.DROP):
                return replace(self._won(self.turn, Win.SINGLE, Kind.DROP), doubled=False)
        raise ValueError(f"{event} is no event of a game.")

    def expect(self, seat: Seat, kind: Kind) -> None:
        """Refuse an action that is out of turn or out of order."""
        answers = kind in (Kind.TAKE, Kind.DROP, Kind.BEAVER)
        if answers and not self.doubled:
            raise RuleError(RuleRefusal.NOT_DOUBLED)
        if seat != self.decider:
            if self.doubled:
                raise RuleError(RuleRefusal.OPPONENT_TO_ANSWER)
            raise RuleError(
                RuleRefusal.OPPONENT_TO_MOVE if self.dice else RuleRefusal.OPPONENT_TO_ROLL
            )
        if self.doubled and not answers:
            raise RuleError(
                RuleRefusal.DOUBLED_WITH_BEAVERS if self.may_beaver else RuleRefusal.DOUBLED
            )
        if kind is Kind.ROLL and self.dice:
            raise RuleError(RuleRefusal.ALREADY_ROLLED, roll=f"{self.dice[0]}-{self.dice[1]}")
        if kind is Kind.DOUBLE and self.dice and (reason := self.why_no_double):
            raise RuleError(reason)
        if kind in (Kind.MOVE, Kind.SET_POSITION) and not self.dice:
            raise RuleError(RuleRefusal.NOT_ROLLED)

    def _moved(self, event: Event) -> Self:
        after = moved(self.position, event.steps)
        if after.points not in ([play.points for play in self.plays] or [self.position.points]):
            raise RuleError(RuleRefusal.ILLEGAL_PLAY)
        return self._passed(after.turned())

    def _passed(self, position: Position) -> Self:
        state = replace(self, position=position, turn=1 - self.turn, dice=None)
        if position.turned().off < CHECKERS:
            return state
        win = state.worst_loss(state.turn)
        return state._won(self.turn, win, Kind.MOVE)  # noqa: SLF001 - of this very class

    def _won(self, winner: Seat, win: Win, by: Kind) -> Self:
        return replace(self, result=Result(winner, win, self.cube.value, by))
