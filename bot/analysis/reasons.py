"""What speaks for one play against another, counted on the board.

The engine gives no reasons. So one is offered only if the better play really has it, the other
has less of it, and the engine's figures move the way that it would move them.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from bot.analysis.advice import Figures
from bot.engine.dice import ROLLS, ways
from bot.engine.events import Seat, Win
from bot.engine.game import State
from bot.engine.plays import Play, legal_plays
from bot.engine.position import BAR, HOME, Position

VISIBLE = 0.001
"""A smaller difference in chances is lost in the rounding."""
_MANY_BACKGAMMONS = 0.01
_MOST_REASONS = 3
_BACK = BAR - HOME
_SHORTEST_PRIME = 4
_CLEAR_LEAD = 8
_DEEP = 2
# The points that are worth a word, the most valuable first.
_POINTS = (6, 5, 20, 4, 21, 7, 18, 8, 3, 22, 9, 19, 13, 10, 23, 11, 2)


class Merit(Enum):
    HITS = auto()
    HITS_MORE = auto()
    HITS_FURTHER = auto()
    PRIME = auto()
    MAKES = auto()
    ANCHORS = auto()
    KEEPS = auto()
    KEEPS_ANCHOR = auto()
    SAFE = auto()
    SAFER = auto()
    FEWER_BLOTS = auto()
    RACES = auto()
    STAYS = auto()
    ESCAPES = auto()
    IN_PLAY = auto()
    BEARS_OFF = auto()
    COMES_HOME = auto()


class Reason(NamedTuple):
    merit: Merit
    number: int
    """The better play's count, or the point concerned."""
    against: int = 0
    """The other play's count."""


class Exposure(NamedTuple):
    shots: int
    """How many of the opponent's 36 rolls hit a blot that is no back checker."""
    blots: int
    """How many such blots can be hit."""


class Gains(NamedTuple):
    """Where the better play is ahead, of what counts at this score."""

    wins: bool
    gammons: bool
    saves_gammons: bool
    backgammons: bool = False
    saves_backgammons: bool = False

    @classmethod
    def of(cls, state: State, figures: Figures) -> "Gains":
        best, made, seat = figures.best, figures.made, state.turn
        backgammons = state.rules.biggest_win is Win.BACKGAMMON
        return cls(
            best.win - made.win >= VISIBLE,
            best.win_gammon - made.win_gammon >= VISIBLE and gammons_count(state, seat),
            made.lose_gammon - best.lose_gammon >= VISIBLE and gammons_count(state, 1 - seat),
            best.win_backgammon - made.win_backgammon >= _MANY_BACKGAMMONS
            and backgammons
            and gammons_count(state, seat, 2),
            made.lose_backgammon - best.lose_backgammon >= _MANY_BACKGAMMONS
            and backgammons
            and gammons_count(state, 1 - seat, 2),
        )


def gammons_count(state: State, winner: Seat, times: int = 1) -> bool:
    """Whether a gammon gives that seat more than a single game, at so many times the stake."""
    return not state.wins_match(winner, times * state.cube.value)


def exposure(play: Play) -> Exposure:
    """Count the shots at blots. Back checkers are left out, as they have little to lose."""
    shots, blots, result = 0, set(), play.result
    if result.contact and 1 in play.points[1:_BACK]:
        for dice in ROLLS:
            steps = (step for reply in legal_plays(result, dice) for step in reply.steps)
            hit = {step.end for step in steps if step.hit and step.end > HOME}
            shots += ways(dice) if hit else 0
            blots |= hit
    return Exposure(shots, len(blots))


def has_back_blot(play: Play) -> bool:
    return 1 in play.points[_BACK:BAR]


def reasons(state: State, best: Play, other: Play, figures: Figures | None) -> list[Reason]:
    """The weightiest first. There may be none."""
    gains = Gains.of(state, figures) if figures else Gains(True, True, True)
    before, ours, theirs = state.position, best.after, other.after
    found: list[Reason] = []
    if gains.wins or gains.gammons:
        found += _hits(before, ours, theirs)
    if any(gains):
        found += _points(before, ours, theirs)
    if gains.wins or gains.saves_gammons:
        found += _safety(best, other)
        found += _running(before, ours, theirs)
    if gains.wins:
        found += _timing(before, ours, theirs)
    if any(gains):
        found += _bearing_off(before, ours, theirs)
    return found[:_MOST_REASONS]


def _hits(before: Position, ours: Position, theirs: Position) -> Iterator[Reason]:
    hit, other = (
        [point for point in range(1, BAR) if before.points[point] < 0 <= after.points[point]]
        for after in (ours, theirs)
    )
    if len(hit) == 1 and not other:
        yield Reason(Merit.HITS, hit[0])
    elif len(hit) > len(other):
        yield Reason(Merit.HITS_MORE, len(hit), len(other))
    elif len(hit) == len(other) and sum(hit) - sum(other) >= HOME:
        yield Reason(Merit.HITS_FURTHER, sum(hit), sum(other))


def _points(before: Position, ours: Position, theirs: Position) -> Iterator[Reason]:
    if not (ours.contact and theirs.contact):
        return
    prime, other = _prime(ours), _prime(theirs)
    if prime >= _SHORTEST_PRIME and prime > other:
        yield Reason(Merit.PRIME, prime, other)
    for point in _POINTS:
        if _of_use(ours, point) and theirs.points[point] < 2:
            kept = before.points[point] >= 2
            if point < _BACK:
                yield Reason(Merit.KEEPS if kept else Merit.MAKES, point)
            else:
                yield Reason(Merit.KEEPS_ANCHOR if kept else Merit.ANCHORS, point)
        elif _of_use(theirs, point) and ours.points[point] < 2:
            return  # The other play has a point as good as any that follows.


def _of_use(position: Position, point: int) -> bool:
    """A point is, if it shuts out a checker that is hit, or one has yet to pass it."""
    return position.points[point] >= 2 and (point <= HOME or point > _last_foe(position))


def _last_foe(position: Position) -> int:
    return BAR - position.turned().rearmost


def _prime(position: Position) -> int:
    ahead = range(_last_foe(position) + 1, BAR // 2)
    rows = groupby(ahead, lambda point: position.points[point] >= 2)
    return max((len(list(row)) for held, row in rows if held), default=0)


def _safety(best: Play, other: Play) -> Iterator[Reason]:
    ours, theirs = exposure(best), exposure(other)
    # A roll or two among many decides nothing.
    if ours.shots < 0.8 * theirs.shots:
        yield Reason(Merit.SAFER if ours.shots else Merit.SAFE, ours.shots, theirs.shots)
    elif ours.shots <= theirs.shots and ours.blots < theirs.blots:
        yield Reason(Merit.FEWER_BLOTS, ours.blots, theirs.blots)


def _running(before: Position, ours: Position, theirs: Position) -> Iterator[Reason]:
    lead = ours.turned().pips - ours.pips
    if theirs.contact and not ours.contact and lead >= _CLEAR_LEAD:
        yield Reason(Merit.RACES, lead)
    elif before.contact and _within(ours, _BACK, BAR) < _within(theirs, _BACK, BAR):
        yield Reason(Merit.ESCAPES, _within(ours, _BACK, BAR), _within(theirs, _BACK, BAR))


def _timing(before: Position, ours: Position, theirs: Position) -> Iterator[Reason]:
    deficit = theirs.pips - theirs.turned().pips
    if ours.contact and not theirs.contact and deficit > 0:
        yield Reason(Merit.STAYS, deficit)
    buried, other = _within(ours, 1, _DEEP), _within(theirs, 1, _DEEP)
    # A checker that hits or makes a point there is not idle.
    busy = any(
        before.points[point] < 0 < theirs.points[point]
        or before.points[point] < 2 <= theirs.points[point]
        for point in range(1, _DEEP + 1)
    )
    far_to_go = min(ours.rearmost, theirs.rearmost) > 2 * HOME
    if ours.contact and far_to_go and buried < other and not busy:
        yield Reason(Merit.IN_PLAY, buried, other)


def _bearing_off(before: Position, ours: Position, theirs: Position) -> Iterator[Reason]:
    home, other = (_within(after, 1, HOME) + after.off for after in (ours, theirs))
    if ours.off > theirs.off:
        yield Reason(Merit.BEARS_OFF, ours.off - before.off, theirs.off - before.off)
    elif not before.contact and home > other:
        yield Reason(Merit.COMES_HOME, home, other)


def _within(position: Position, low: int, high: int) -> int:
    return sum(count for point, count in position.checkers.items() if low <= point <= high)
