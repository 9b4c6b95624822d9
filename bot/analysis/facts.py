"""What a play does, counted from the board alone."""

from dataclasses import dataclass
from itertools import groupby

from bot.engine.odds import odds
from bot.engine.plays import Play
from bot.engine.position import BAR, Position


@dataclass(frozen=True, slots=True)
class Facts:
    """Points have the mover's numbers, the highest first."""

    hits: tuple[int, ...]
    made: tuple[int, ...]
    given_up: tuple[int, ...]
    prime: int
    """The length of the longest row of points that the play has added to; 0 if it made none."""
    borne_off: int
    breaks_contact: bool
    shots: int
    """How many of the opponent's 36 rolls then hit a blot."""
    pips: tuple[int, int]
    """Afterwards, the mover's first."""


def facts(position: Position, play: Play) -> Facts:
    after = play.after
    held, holds = _held(position), _held(after)
    made = holds - held
    rows = [set(row) for is_held, row in groupby(range(1, BAR), holds.__contains__) if is_held]
    return Facts(
        hits=_highest_first({step.end for step in play.steps if step.hit}),
        made=_highest_first(made),
        given_up=_highest_first(held - holds),
        prime=max((len(row) for row in rows if row & made), default=0),
        borne_off=after.off - position.off,
        breaks_contact=position.contact and not after.contact,
        shots=odds(play.result).any_hit if after.contact else 0,
        pips=(after.pips, play.result.pips),
    )


def _held(position: Position) -> set[int]:
    return {point for point in range(1, BAR) if position.points[point] >= 2}


def _highest_first(points: set[int]) -> tuple[int, ...]:
    return tuple(sorted(points, reverse=True))
