"""What is worth telling of a week's matches."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from bot.analysis.rating import FEWEST_FOR_A_BAND, Errors
from bot.club.model import Meeting

_SMALLEST_UPSET = 25
"""In rating."""


class Feat(NamedTuple):
    name: str
    figure: float


class Upset(NamedTuple):
    winner: str
    loser: str
    gap: float


class Duel(NamedTuple):
    names: tuple[str, str]
    wins: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Week:
    matches: int
    players: int
    climb: Feat | None
    upset: Upset | None
    best_pr: Feat | None
    closest: Duel | None

    @classmethod
    def of(cls, sides: Sequence[Meeting]) -> Self:
        """Sum up from both sides of each match."""
        names = {side.player_id: side.name for side in sides}
        matches = sum(side.won for side in sides)
        return cls(
            matches, len(names), _climb(sides), _upset(sides), _best_pr(sides), _closest(sides)
        )


def _climb(sides: Sequence[Meeting]) -> Feat | None:
    gains: dict[tuple[str, int, str], float] = defaultdict(float)
    for side in sides:
        gains[side.name, side.player_id, side.variant] += side.change
    climbs = [Feat(name, gain) for (name, *_), gain in gains.items() if gain >= 1]
    return max(climbs, key=lambda one: one.figure, default=None)


def _upset(sides: Sequence[Meeting]) -> Upset | None:
    losers = {(side.match_id, side.row_id): side.rating_before for side in sides if not side.won}
    upsets = [
        Upset(side.name, side.opponent, gap)
        for side in sides
        if side.won
        and side.rated
        and (gap := losers.get((side.match_id, side.row_id), 0) - side.rating_before)
        >= _SMALLEST_UPSET
    ]
    return max(upsets, key=lambda one: one.gap, default=None)


def _best_pr(sides: Sequence[Meeting]) -> Feat | None:
    errors: dict[tuple[str, int], Errors] = defaultdict(Errors)
    for side in sides:
        errors[side.name, side.player_id] += side.errors
    prs = [
        Feat(name, own.pr or 0)
        for (name, _), own in errors.items()
        if own.decisions >= FEWEST_FOR_A_BAND
    ]
    return min(prs, key=lambda one: one.figure, default=None)


def _closest(sides: Sequence[Meeting]) -> Duel | None:
    """Of pairs who each beat the other, pick the nearest to level, and then the busiest."""
    names = {side.player_id: side.name for side in sides}
    wins = Counter((side.player_id, side.opponent_id) for side in sides if side.won)
    duels = [
        Duel((names[first], names[second]), (won, wins[second, first]))
        for (first, second), won in wins.items()
        if won >= wins[second, first] > 0
    ]
    return min(duels, key=lambda one: (one.wins[0] - one.wins[1], -one.wins[0]), default=None)
