"""A play in the making, built tap by tap."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from bot.engine.dice import Dice, dice_to_play
from bot.engine.plays import Play, Step, legal_plays, moved, point_name, single_steps, without
from bot.engine.plays import notation as written
from bot.engine.position import OFF, Position
from bot.engine.refusals import IllegalPlayError, PlayRefusal

Tap = tuple[Step, ...]
_Points = tuple[int, ...]


class _Tree:
    """All orders in which a roll can be played."""

    def __init__(self, position: Position, dice: Dice) -> None:
        plays = legal_plays(position, dice)
        self._legal = {play.points for play in plays}
        self._unplayable = len(dice_to_play(dice)) - (len(plays[0].steps) if plays else 0)
        self._endings: dict[tuple[_Points, tuple[int, ...]], frozenset[_Points]] = {}

    def endings(self, points: _Points, dice: tuple[int, ...]) -> frozenset[_Points]:
        """The legal results that can still be reached."""
        key = points, dice
        if key not in self._endings:
            # Bearing off the last checker ends the play, whatever dice are left.
            if len(dice) == self._unplayable or max(points) <= 0:
                self._endings[key] = frozenset({points} & self._legal)
            else:
                self._endings[key] = frozenset().union(
                    *(self.endings(after, left) for _, after, left in self._tries(points, dice))
                )
        return self._endings[key]

    def branches(
        self, points: _Points, dice: tuple[int, ...]
    ) -> list[tuple[Step, _Points, tuple[int, ...]]]:
        """The steps that lead to no dead end, each with the points and dice that it leaves."""
        if len(dice) == self._unplayable:
            return []
        return [branch for branch in self._tries(points, dice) if self.endings(*branch[1:])]

    @staticmethod
    def _tries(
        points: _Points, dice: tuple[int, ...]
    ) -> Iterator[tuple[Step, _Points, tuple[int, ...]]]:
        for die in dict.fromkeys(dice):
            for step, after in single_steps(points, die):
                yield step, tuple(after), without(dice, die)


# Every tap of a turn asks about the same roll.
_tree = lru_cache(maxsize=64)(_Tree)


class Node(NamedTuple):
    """A moment within a play."""

    forced: bool
    """Only one result is left."""
    steps: tuple[tuple[int, int, int], ...]
    """Each is a start, a die and the index of the node that it leads to."""


def step_graph(position: Position, dice: Dice) -> list[Node]:
    """Every order in which the roll can be played, for a board that knows no rules.

    A play begins at the last node. Moments with the same future share one, which keeps a small
    double's thousands of orders to a few hundred nodes.
    """
    tree = _tree(position, dice)
    nodes: dict[Node, int] = {}

    @cache
    def index(points: _Points, left: tuple[int, ...]) -> int:
        steps = tuple(
            (step.start, step.die, index(after, rest))
            for step, after, rest in tree.branches(points, left)
        )
        return nodes.setdefault(Node(len(tree.endings(points, left)) == 1, steps), len(nodes))

    index(position.points, dice_to_play(dice))
    return list(nodes)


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
        """Two steps as one tap: pairs first, then one checker with both dice."""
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
