"""Steps, plays, and which of them are legal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from bot.engine.dice import Dice
from bot.engine.position import BAR, HOME, OFF, Position


def point_name(point: int) -> str:
    return {BAR: "bar", OFF: "off"}.get(point, str(point))


class Step(NamedTuple):
    """One checker moved by one die."""

    start: int
    die: int
    hit: bool = False

    @property
    def end(self) -> int:
        return max(self.start - self.die, OFF)

    def __str__(self) -> str:
        return notation([self])


@dataclass(frozen=True, slots=True)
class Play:
    """A whole turn. Plays that leave the same position are equal, whatever their steps."""

    steps: tuple[Step, ...] = field(compare=False)
    points: tuple[int, ...] = field(repr=False)

    @property
    def after(self) -> Position:
        """The position afterwards, still from the mover's side."""
        return Position(self.points)

    @property
    def result(self) -> Position:
        """The position afterwards, with the opponent on roll."""
        return self.after.turned()

    def __str__(self) -> str:
        return notation(self.steps)


def notation(steps: Iterable[Step]) -> str:
    """Steps as players write them: `24/13`, `13/10*/9`, `8/7(2)`."""
    return _notation(tuple(sorted(steps, reverse=True)))


# Every board names a dozen steps or pairs of steps on its buttons.
@lru_cache(maxsize=2048)
def _notation(steps: tuple[Step, ...]) -> str:
    hits = {step.end for step in steps if step.hit}
    routes: list[list[int]] = []
    for step in steps:
        route = next((route for route in routes if route[-1] == step.start), None)
        if route is None:
            routes.append([step.start, step.end])
        else:
            route.append(step.end)
    # A hit is marked once, and on a checker that stays there if one does.
    on_the_way = hits - {route[-1] for route in routes}
    named: Counter[tuple[int, ...]] = Counter()
    for start, *landings, end in routes:
        named[(start, *(point for point in landings if point in on_the_way), end)] += 1
        on_the_way -= set(landings)
    words = []
    for start, *landings in sorted(named, key=lambda route: (route[0], route[-1]), reverse=True):
        marked = (point_name(point) + ("*" if point in hits else "") for point in landings)
        count = named[(start, *landings)]
        words.append("/".join((point_name(start), *marked)) + (f"({count})" if count > 1 else ""))
        hits -= set(landings)
    return " ".join(words)


# Made once: building a Step costs as much as the rest of a move.
_QUIET = [[Step(start, die) for start in range(26)] for die in range(7)]
_HITS = [[Step(start, die, True) for start in range(26)] for die in range(7)]


def single_steps(
    points: Sequence[int], die: int, highest: int = BAR
) -> list[tuple[Step, list[int]]]:
    """List each way to play one die from `highest` or below, with the points afterwards."""
    if points[BAR]:
        starts = [BAR]
    else:
        starts = [point for point in range(highest, 0, -1) if points[point] > 0]
    found = []
    for start in starts:
        end = start - die
        if end > OFF:
            there = points[end]
            if there < -1:
                continue
            after = list(points)
            after[start] -= 1
            if there < 0:
                after[end] = 1
                after[0] -= 1
                found.append((_HITS[die][start], after))
            else:
                after[end] = there + 1
                found.append((_QUIET[die][start], after))
        elif max(points[(HOME if end == OFF else start) + 1 :]) <= 0:
            after = list(points)
            after[start] -= 1
            found.append((_QUIET[die][start], after))
    return found


def legal_plays(position: Position, dice: Dice) -> list[Play]:
    """One play for each distinct result of the roll; none if it cannot be played."""
    low, high = sorted(dice)
    if not 1 <= low <= high <= 6:
        raise ValueError(f"Dice show 1 to 6, not {dice}.")
    points = position.points
    found = _plays_of_double(points, high) if high == low else _plays_of_two(points, high, low)
    return [Play(steps, after) for after, steps in found.items()]


recent_plays = lru_cache(maxsize=16)(legal_plays)
"""One roll's plays are asked for by the rules, by the steps on offer and by the animation."""


_Found = dict[tuple[int, ...], tuple[Step, ...]]


def _plays_of_two(points: Sequence[int], high: int, low: int) -> _Found:
    highs, lows = single_steps(points, high), single_steps(points, low)
    # Any legal pair of steps is also legal with the rearmost first, so only that order is tried.
    both: _Found = {
        tuple(after): (first, second)
        for firsts, die in ((lows, high), (highs, low))
        for first, between in firsts
        for second, after in single_steps(between, die, first.start)
    }
    return both or {tuple(after): (step,) for step, after in highs or lows}


def _plays_of_double(points: Sequence[int], die: int) -> _Found:
    lines: list[tuple[tuple[Step, ...], list[int]]] = [
        ((step,), after) for step, after in single_steps(points, die)
    ]
    for _ in range(3):
        longer = [
            ((*steps, step), after)
            for steps, between in lines
            for step, after in single_steps(between, die, steps[-1].start)
        ]
        if not longer:
            break
        lines = longer
    return {tuple(after): steps for steps, after in lines}


def moved(position: Position, steps: Iterable[Step]) -> Position:
    """The position after steps that are known to be legal, still from the mover's side."""
    points = list(position.points)
    for step in steps:
        points[step.start] -= 1
        if step.end != OFF:
            if points[step.end] < 0:
                points[step.end] = 0
                points[0] -= 1
            points[step.end] += 1
    return Position(tuple(points))


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    """The dice left once that one is played."""
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]
