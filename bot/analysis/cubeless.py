"""What results are worth where no cube can be turned, as in tavla. The engine has no such play."""

from functools import cache
from typing import NamedTuple

from bot.analysis.advice import Chances
from bot.engine.events import Seat, Win
from bot.engine.game import State

_GAMMONS = 0.275
"""The share of games that end in one, by the engine's figures for the start."""


class Prices(NamedTuple):
    """The equity that each kind of result adds to the kind below it."""

    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float

    def equity(self, chances: Chances) -> float:
        return (
            2 * chances.win
            - 1
            + self.win_gammon * chances.win_gammon
            + self.win_backgammon * chances.win_backgammon
            - self.lose_gammon * chances.lose_gammon
            - self.lose_backgammon * chances.lose_backgammon
        )

    @classmethod
    def of(cls, won: list[float], lost: list[float]) -> "Prices":
        """Make prices from the worth, in any unit, of winning and losing each kind of game."""
        unit = (won[0] - lost[0]) / 2
        steps = (won[1] - won[0], won[2] - won[1], lost[0] - lost[1], lost[1] - lost[2])
        return cls(*(step / unit for step in steps))


def is_cubeless(state: State) -> bool:
    """Tell whether to price it here. The engine knows of a dead cube only in a match."""
    rules = state.rules
    return not rules.has_cube or (not rules.length and state.cube.value >= rules.cube_limit)


@cache
def match_chance(away: int, against: int) -> float:
    """Work out the chance between equal players, as a game begins."""
    if min(away, against) <= 0:
        return float(away <= 0)
    return sum(
        share / 2 * (match_chance(away - points, against) + match_chance(away, against - points))
        for points, share in ((1, 1 - _GAMMONS), (2, _GAMMONS))
    )


def prices(state: State, seat: Seat) -> Prices:
    points = [state.cube.value * min(win, state.biggest_win) for win in Win]
    if not (length := state.rules.length):
        return Prices.of([*points], [-each for each in points])
    away, against = length - state.score[seat], length - state.score[1 - seat]
    return Prices.of(
        [match_chance(away - each, against) for each in points],
        [match_chance(away, against - each) for each in points],
    )
