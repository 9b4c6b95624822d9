"""The `Wins` cell, which gives a resignation its value and must agree with any other end."""

from bot.engine.events import Kind, Seat, Win
from bot.engine.game import State
from bot.formats.mat.cells import MatCell
from bot.formats.mat.match_file import MatchFileError
from bot.formats.mat.replay import GameReader
from bot.formats.refusals import Flaw


def least_win(points: int, state: State) -> Win:
    """The smallest resignation that is worth these points, or else the biggest."""
    most = state.rules.biggest_win
    return min(next((win for win in Win if win * state.cube.value >= points), most), most)


def settle(game: GameReader, wins: MatCell, *, last: bool) -> MatchFileError | None:
    """End the game as the cell says, or give the reason why that cannot be.

    In the last game, programs write what was needed, the match length or anything at all.
    """
    state, points = game.state, wins.number or 0
    if result := state.result:
        if result.winner != wins.seat:
            return MatchFileError(Flaw.LOSERS_COLUMN, cell=wins.quoted)
        if result.points != points and not last:
            return MatchFileError(Flaw.WRONG_POINTS, cell=wins.quoted, points=result.points)
        return None
    loser, win = 1 - wins.seat, least_win(points, state)
    if win * state.cube.value != points:
        if not last:
            return MatchFileError(Flaw.IMPOSSIBLE_POINTS, cell=wins.quoted, cube=state.cube.value)
        win = min(win, state.worst_loss(loser))
    game.resign(loser, win)
    return None


def shows_jacoby(game: GameReader) -> bool:
    """Whether a gammon with the cube in the centre was scored as a single game."""
    result = game.state.result
    gammon = result and result.by is Kind.MOVE and result.win > Win.SINGLE and result.cube == 1
    return bool(gammon and game.wins and game.wins.number == 1)


def forfeiter(last: GameReader) -> Seat | None:
    """Who gave up the whole match with a resignation that is not worth it."""
    state, wins, result = last.state, last.wins, last.state.result
    if not (wins and result and result.by is Kind.RESIGN and state.rules.length):
        return None
    claimed = last.match_resigned or wins.rest or state.wins_match(wins.seat, wins.number or 0)
    return 1 - wins.seat if claimed and not state.wins_match(wins.seat, result.points) else None
