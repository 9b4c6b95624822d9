"""The ways between named points, and the steps that walk them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engine.dice import Dice, dice_to_play
from bot.engine.plays import Play, Step, point_name, single_steps, without
from bot.engine.position import Position


class Leg(NamedTuple):
    """One checker's way between two named points, by any number of dice."""

    start: int
    end: int
    starred: bool = False

    def __str__(self) -> str:
        return f"{point_name(self.start)}/{point_name(self.end)}"


def named_plays(
    legs: Sequence[Leg], position: Position, dice: Dice, legal: Sequence[Play]
) -> list[Play]:
    by_result = {play.points: play for play in legal}
    plays: dict[Play, None] = {}
    for typed in walks(position.points, dice_to_play(dice), legs):
        if play := by_result.get(typed.points):
            # `6/off` with 6-1 can stand for `6/5/off`; the record needs every die.
            plays.setdefault(typed if len(typed.steps) == len(play.steps) else play)
    return list(plays)


def walks(
    points: Sequence[int], dice: tuple[int, ...], legs: Sequence[Leg], made: tuple[Step, ...] = ()
) -> Iterator[Play]:
    """Yield every way to walk all the legs with these dice, which need not use them all."""
    if not legs:
        yield Play(made, tuple(points))
        return
    if len(legs) > len(dice):
        return
    for die in dict.fromkeys(dice):
        for step, after in single_steps(points, die):
            for leg in dict.fromkeys(legs):
                if leg.start == step.start and leg.end <= step.end:
                    rest = list(legs)
                    rest.remove(leg)
                    if leg.end < step.end:
                        rest.append(Leg(step.end, leg.end))
                    yield from walks(after, without(dice, die), rest, (*made, step))
