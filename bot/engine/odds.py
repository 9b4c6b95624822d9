"""How many of the 36 rolls hit or enter."""

from collections import Counter
from dataclasses import dataclass

from bot.engine.dice import ROLLS, ways
from bot.engine.plays import legal_plays
from bot.engine.position import BAR, Position


@dataclass(frozen=True)
class Odds:
    """The mover's chances, each as a count of rolls."""

    hits: dict[int, int]
    """For each of the opponent's blots, by the mover's number for its point."""
    any_hit: int
    enter_one: int
    enter_all: int


def odds(position: Position) -> Odds:
    """Count over the legal plays, so that blocked points and forced entry are allowed for."""
    blots = [point for point in range(24, 0, -1) if position.points[point] == -1]
    hits: Counter[int] = Counter()
    any_hit = enter_one = enter_all = 0
    for dice in ROLLS:
        plays = legal_plays(position, dice)
        hit = {step.end for play in plays for step in play.steps if step.hit}
        hits.update(dict.fromkeys(hit, ways(dice)))
        if hit:
            any_hit += ways(dice)
        if position.bar and plays:
            enter_one += ways(dice)
            enter_all += 0 if plays[0].points[BAR] else ways(dice)
    return Odds({blot: hits[blot] for blot in blots}, any_hit, enter_one, enter_all)
