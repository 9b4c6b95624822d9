"""When a race is decided whatever the dice and however it is played. Arithmetic, not opinion."""

from functools import lru_cache
from math import ceil

from bot.engine.events import Event, Kind, Seat, Win
from bot.engine.game import State
from bot.engine.plays import legal_plays
from bot.engine.position import BAR, CHECKERS, HOME, OFF, Position

_ESCAPED = BAR - HOME - 1
# Fifteen checkers need 15 double sixes at most, in which time 45 pips are sure, after one roll.
_MOST_PIPS = 45 + 24


@lru_cache(maxsize=256)
def settled(state: State) -> tuple[Seat, Win] | None:
    """The winner and the win, if no dice and no play can change them."""
    if state.result:
        return state.result.winner, state.result.win
    position = state.position
    if state.doubled or position.contact or min(position.pips, position.turned().pips) > _MOST_PIPS:
        return None
    if not state.dice:
        return _sure_win(state, 0) or _sure_win(state, 1)
    moves = (Event(Kind.MOVE, state.turn, steps=play.steps) for play in state.plays)
    outcomes = (settled(state.apply(move)) for move in moves)
    first = next(outcomes, None)
    return first if first and all(other == first for other in outcomes) else None


def _sure_win(state: State, seat: Seat) -> tuple[Seat, Win] | None:
    winner, loser, on_roll = state.side(seat), state.side(1 - seat), state.turn == seat

    def too_slow(sixes: int) -> bool:
        return not _can_dawdle(_alone(winner), ceil(sixes / 4) - 1 + on_roll, 0)

    if not too_slow(sixes_to_reach(loser, OFF)):
        return None
    if loser.off or state.biggest_win is Win.SINGLE:
        return seat, Win.SINGLE
    if not too_slow(sixes_to_reach(loser, HOME) + 1):
        rolls = ceil(sixes_to_reach(winner, OFF) / 4) - on_roll
        return None if _can_dawdle(_alone(loser), rolls, CHECKERS - 1) else (seat, Win.SINGLE)
    if loser.rearmost <= _ESCAPED or state.biggest_win is Win.GAMMON:
        return seat, Win.GAMMON
    return (seat, Win.BACKGAMMON) if too_slow(sixes_to_reach(loser, _ESCAPED)) else None


def _alone(side: Position) -> Position:
    return Position(tuple(max(count, 0) for count in side.points))


@lru_cache(maxsize=4096)
def _can_dawdle(side: Position, rolls: int, left: int) -> bool:
    """Whether more than `left` checkers can remain after so many rolls.

    No roll is slower than 2-1, but 1-1 can put off the first checker where a two must take it.
    """
    if sum(side.points) <= left or most_rolls(side) <= rolls:
        return False
    if not rolls or (not left and side.pips > 3 * rolls):
        return True
    slowest = [(2, 1), (1, 1)] if left else [(2, 1)]
    plays = (play for dice in slowest for play in legal_plays(side, dice))
    return any(_can_dawdle(play.after, rolls - 1, left) for play in plays)


def most_rolls(position: Position) -> int:
    """Count no fewer than the rolls that the mover could need to bear off in a race.

    A roll moves three pips or more until about only the ace point is left, and then two.
    """
    slow_pips = min(position.pips, sum(position.checkers.values()) + 1)
    return ceil((2 * position.pips + slow_pips) / 6)


def sixes_to_reach(position: Position, goal: int) -> int:
    """How many sixes bring every checker to that point or beyond."""
    return sum(
        count * ceil((point - goal) / 6)
        for point, count in position.checkers.items()
        if point > goal
    )
