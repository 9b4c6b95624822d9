"""What the engine is never asked, because it would answer with nonsense rather than an error."""

from collections.abc import Sequence

from bot.engine.game import State
from bot.engine.position import CHECKERS
from bot.engine.record import GameRecord
from bot.errors import BackgammonError

MOST_AWAY = 25
"""Where the engine's match equity table ends."""
MOST_EVENTS = 10_000
"""About four times a long match to 25."""


class AnalysisError(BackgammonError):
    """The engine cannot, or will not now, do what was asked."""


def check_state(state: State) -> None:
    if state.result or CHECKERS in (state.side(0).off, state.side(1).off):
        raise AnalysisError("That game is over, so there is nothing left to decide.")
    length = state.rules.length
    if not length:
        return
    if max(state.score) >= length:
        raise AnalysisError(f"At {state.score[0]}–{state.score[1]}, a match to {length} is over.")
    if length - min(state.score) > MOST_AWAY:
        raise AnalysisError(
            f"The engine knows match scores up to {MOST_AWAY} points from the end, "
            f"and this one is {length - min(state.score)}."
        )
    if state.crawford and max(state.score) != length - 1:
        raise AnalysisError("That cannot be the Crawford game: nobody is one point from winning.")


def check_games(games: Sequence[GameRecord]) -> None:
    if not games:
        raise AnalysisError("There is no game to analyse.")
    if sum(len(game.events) + 1 for game in games) > MOST_EVENTS:
        raise AnalysisError(
            f"That is too long to analyse: the limit is about {MOST_EVENTS // 2:,} turns."
        )
    for game in games:
        check_state(game.start)
