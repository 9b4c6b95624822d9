"""What kind of decision a player faces. `docs/analysis.md` gives these rules in words."""

from enum import StrEnum

from bot.engine.game import State
from bot.engine.position import BAR, CHECKERS, HOME, Position

_THEIR_HOME = range(BAR - HOME, BAR)
_THEIR_BAR_POINT = 18
_LOW_ANCHORS = (23, 24)
_ZONE = 11
"""Checkers from this point down can join an attack at once."""
_BACK_GAME_DEFICIT = 50
_OPENING_PIPS = 30


class Topic(StrEnum):
    """These values are stored. A kind of position is the same for attacker and defender."""

    OPENING = "opening"
    BLITZ = "blitz"
    HOLDING_GAME = "holding-game"
    BACK_GAME = "back-game"
    RACE = "race"
    BEAR_OFF = "bear-off"
    DOUBLES = "doubles"
    TAKES = "takes"
    OTHER = "other"


def topic_of(state: State) -> Topic:
    """Name the kind of decision for whoever must act."""
    if state.doubled:
        return Topic.TAKES
    if not state.dice:
        return Topic.DOUBLES
    mine, theirs = state.position, state.position.turned()
    if mine.rearmost <= HOME:
        return Topic.BEAR_OFF
    if not mine.contact:
        return Topic.RACE
    for topic, fits in ((Topic.BACK_GAME, _plays_back), (Topic.BLITZ, _is_blitzed)):
        if fits(mine, theirs) or fits(theirs, mine):
            return topic
    if all(_is_undeveloped(side, state.rules.start) for side in (mine, theirs)):
        return Topic.OPENING
    return Topic.HOLDING_GAME if _holds(mine, theirs) or _holds(theirs, mine) else Topic.OTHER


def _held(side: Position, points: range) -> list[int]:
    return [point for point in points if side.points[point] > 1]


def _home_points(side: Position) -> int:
    return len(_held(side, range(1, HOME + 1)))


def _beyond(side: Position, point: int) -> int:
    """The checkers that have yet to reach it."""
    return sum(count for count in side.points[point + 1 :] if count > 0)


def _plays_back(side: Position, other: Position) -> bool:
    return len(_held(side, _THEIR_HOME)) > 1 and side.pips - other.pips >= _BACK_GAME_DEFICIT


def _is_blitzed(side: Position, other: Position) -> bool:
    # With more at home or off, it is a checker that was hit late and is being contained.
    if _held(side, _THEIR_HOME) or CHECKERS - _beyond(side, HOME) > 8:
        return False
    targets = side.bar > 0 or _beyond(side, _THEIR_BAR_POINT) > 1
    ammunition = CHECKERS - _beyond(other, _ZONE) >= 8
    return targets and ammunition and (_home_points(other) >= 3 or side.bar > 1)


def _is_undeveloped(side: Position, start: Position) -> bool:
    return start.pips - side.pips <= _OPENING_PIPS and _home_points(side) <= 3


def _holds(side: Position, other: Position) -> bool:
    anchors, theirs = (_held(one, range(_THEIR_BAR_POINT, BAR)) for one in (side, other))
    if anchors and other.rearmost < _THEIR_BAR_POINT:
        return True
    return all(set(some).difference(_LOW_ANCHORS) for some in (anchors, theirs))
