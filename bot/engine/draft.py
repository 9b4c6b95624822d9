"""A play in the making, built tap by tap."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from bot.engine.dice import Dice, dice_to_play
from bot.engine.plays import (
    Play,
    Step,
    moved,
    point_name,
    recent_plays,
    single_steps,
    without,
)
from bot.engine.plays import notation as written
from bot.engine.position import OFF, Position
from bot.engine.refusals import IllegalPlayError, PlayRefusal

Tap = tuple[Step, ...]
_Points = tuple[int, ...]
_Branch = tuple[Step, _Points, tuple[int, ...]]
_Endings = set[_Points]


class _Tree:
    """All orders in which a roll can be played."""

    def __init__(self, position: Position, dice: Dice) -> None:
        plays = recent_plays(position, dice)
        self._legal = {play.points for play in plays}
        self._unplayable = len(dice_to_play(dice)) - (len(plays[0].steps) if plays else 0)
        self._known: dict[tuple[_Points, tuple[int, ...]], tuple[list[_Branch], _Endings]] = {}

    def branches(self, points: _Points, dice: tuple[int, ...]) -> list[_Branch]:
        """List the steps that lead to no dead end, each with the points and dice that it leaves."""
        return self._explored(points, dice)[0]

    def endings(self, points: _Points, dice: tuple[int, ...]) -> _Endings:
        """Find the legal results that can still be reached."""
        return self._explored(points, dice)[1]

    def _explored(self, points: _Points, dice: tuple[int, ...]) -> tuple[list[_Branch], _Endings]:
        # Bearing off the last checker ends the play, whatever dice are left.
        if len(dice) == self._unplayable or max(points) <= 0:
            return [], {points} if points in self._legal else set()
        if known := self._known.get((points, dice)):
            return known
        branches, endings = [], set[_Points]()
        for die in dict.fromkeys(dice):
            left = without(dice, die)
            for step, moved_points in single_steps(points, die):
                if reached := self._explored(after := tuple(moved_points), left)[1]:
                    branches.append((step, after, left))
                    endings |= reached
        self._known[points, dice] = branches, endings
        return branches, endings


# Every tap of a turn asks about the same roll.
_tree = lru_cache(maxsize=64)(_Tree)


class Node(NamedTuple):
    """A moment within a play."""

    forced: bool
    """Only one result is left."""
    steps: tuple[tuple[int, int, int], ...]
    """Each is a start, a die and the index of the node that it leads to."""


def step_graph(position: Position, dice: Dice) -> list[Node]:
    """List every order in which the roll can be played, for a board that knows no rules.

    A play begins at the last node. Moments with the same future share one, which keeps a small
    double's thousands of orders to a few hundred nodes.
    """
    tree, start = _tree(position, dice), (position.points, dice_to_play(dice))
    nodes: dict[Node, int] = {}

    whole = nodes.setdefault(Node(True, ()), 0) if tree.branches(*start) else 0

    @cache
    def index(points: _Points, left: tuple[int, ...]) -> int:
        steps = tuple(
            (step.start, step.die, index(after, rest) if rest else whole)
            for step, after, rest in tree.branches(points, left)
        )
        return nodes.setdefault(Node(len(tree.endings(points, left)) == 1, steps), len(nodes))

    index(*start)
    return list(nodes)


def whole_play(plays: Sequence[Play], position: Position, dice: Dice, tap: Tap) -> Play | None:
    """Follow steps that use all the dice, if they make one of the plays. Quicker than a `Draft`."""
    if sorted(step.die for step in tap) != sorted(dice_to_play(dice)):
        return None
    points, steps = list(position.points), []
    for wanted in tap:
        found = single_steps(points, wanted.die, wanted.start)[:1]
        if not found or found[0][0].start != wanted.start:
            return None
        step, points = found[0]
        steps.append(step)
    play = Play(tuple(steps), tuple(points))
    return play if play in plays else None


@dataclass(frozen=True)
class Draft:
    """The taps made so far. Once only one result is left, `steps` goes on to it."""

    position: Position
    dice: Dice
    taps: tuple[Tap, ...] = ()

    @cached_property
    def _walked(self) -> tuple[tuple[Step, ...], _Points, tuple[int, ...]]:
        tree = _tree(self.position, self.dice)
        steps: list[Step] = []
        points, dice = self.position.points, dice_to_play(self.dice)
        for wanted in (step for tap in self.taps for step in tap):
            branch = next((b for b in tree.branches(points, dice) if b[0][:2] == wanted[:2]), None)
            if branch is None:
                raise IllegalPlayError(PlayRefusal.DEAD_END, step=str(wanted))
            step, points, dice = branch
            steps.append(step)
        while len(tree.endings(points, dice)) == 1 and (branches := tree.branches(points, dice)):
            step, points, dice = branches[0]
            steps.append(step)
        return tuple(steps), points, dice

    @property
    def steps(self) -> tuple[Step, ...]:
        return self._walked[0]

    @property
    def play(self) -> Play | None:
        """The play, once it is whole."""
        steps, points, _ = self._walked
        return Play(steps, points) if steps and not self.next_steps else None

    @cached_property
    def next_steps(self) -> list[Step]:
        """The steps that can come next, the rearmost checker first and then the larger die."""
        _, points, dice = self._walked
        branches = _tree(self.position, self.dice).branches(points, dice)
        # Where either die bears a checker off, the other then does the same work.
        distinct = {(step.start, step.end): step for step, _, _ in reversed(branches)}
        return sorted(distinct.values(), reverse=True)

    @property
    def shortcuts(self) -> list[Tap]:
        """Offer two steps as one tap: pairs first, then one checker with both dice."""
        tree = _tree(self.position, self.dice)
        _, points, dice = self._walked
        pairs: dict[_Points, Tap] = {}
        runs: dict[_Points, Tap] = {}
        for first, between, left in sorted(tree.branches(points, dice), reverse=True):
            if len(tree.endings(between, left)) == 1:
                continue
            for second, after, _ in tree.branches(between, left):
                makes_point = first.end == second.end != OFF and points[first.end] <= 0
                if first[:2] == second[:2] or makes_point:
                    pairs.setdefault(after, (first, second))
                elif second.start == first.end:
                    runs.setdefault(after, (first, second))
        return [*pairs.values(), *runs.values()]

    def label(self, tap: Tap) -> str:
        """A tap's name, which no other tap of this moment shares."""
        name = written(tap)
        if len(tap) == 2 and name in map(str, self.next_steps):
            return f"{tap[0]}/{point_name(tap[1].end)}"
        return name

    @property
    def shown(self) -> Position:
        return moved(self.position, self.steps)

    def tap(self, tap: Tap) -> Draft:
        return replace(self, taps=(*self.taps, tap))

    def undo(self) -> Draft:
        return replace(self, taps=self.taps[:-1])
