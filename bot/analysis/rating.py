"""The performance rating (PR): how much a player gives away for each decision. Lower is better.

What counts as a decision follows eXtreme Gammon, as bgsage's `xg_compare.py` gives it.
"""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass
from enum import StrEnum

from bot.analysis.advice import CubeEquities
from bot.engine.events import Kind
from bot.language import N_, Term

NO_DIFFERENCE = 0.001
"""A choice between actions this close is no decision."""
_OBVIOUS_NO_DOUBLE = 0.2
_HOPELESS = -0.9
FEWEST_FOR_A_BAND = 20
"""Decisions. A handful says nothing of a player."""
_LUCK_OF_A_ROLL = 0.2
"""Roughly the standard deviation of one roll's luck in the recorded matches."""


class Band(Term, StrEnum):
    """eXtreme Gammon's, the best first."""

    # Translators: This and the next seven grade a player's skill.
    WORLD_CHAMPION = N_("world champion")
    WORLD_CLASS = N_("world class")
    EXPERT = N_("expert")
    ADVANCED = N_("advanced")
    INTERMEDIATE = N_("intermediate")
    CASUAL = N_("casual")
    BEGINNER = N_("beginner")
    NOVICE = N_("novice")


class Fortune(Term, StrEnum):
    VERY_UNLUCKY = N_("very unlucky")
    UNLUCKY = N_("unlucky")
    # Translators: Of a player's luck.
    AVERAGE = N_("about average")
    LUCKY = N_("lucky")
    VERY_LUCKY = N_("very lucky")


_FORTUNE_ENDS = (-1.65, -0.65, 0.65, 1.65)
"""In standard deviations: about half of all sums are average, and one in twenty is at each end."""
_BAND_ENDS = (2.5, 5.0, 7.5, 12.5, 17.5, 22.5, 30.0)


def band(pr: float) -> Band:
    return list(Band)[bisect_right(_BAND_ENDS, pr)]


def cube_counts(equities: CubeEquities, action: Kind) -> bool:
    """Whether a cube action was a decision. The obvious ones would flatter every rating."""
    if equities.loss(action) >= NO_DIFFERENCE:
        return True
    if action not in (Kind.ROLL, Kind.DOUBLE):
        return abs(equities.take - equities.drop) >= NO_DIFFERENCE
    return not (
        abs(equities.no_double - equities.take) < NO_DIFFERENCE
        or equities.no_double - equities.double > _OBVIOUS_NO_DOUBLE
        or max(equities.no_double, equities.take) < _HOPELESS
    )


@dataclass(frozen=True, slots=True)
class Errors:
    """Add these, rather than averaging PRs, to rate several matches together."""

    lost: float = 0.0
    decisions: int = 0

    def __add__(self, other: Errors) -> Errors:
        return Errors(self.lost + other.lost, self.decisions + other.decisions)

    @property
    def pr(self) -> float | None:
        """Work out the PR. None without a decision to go by."""
        return 500 * self.lost / self.decisions if self.decisions else None


@dataclass(frozen=True, slots=True)
class Performance:
    """One player's part in a match."""

    checker: Errors
    cube: Errors
    luck: float
    """The equity that the player's own rolls gained, or lost, against average rolls."""
    rolls: int

    @property
    def errors(self) -> Errors:
        return self.checker + self.cube

    @property
    def pr(self) -> float | None:
        return self.errors.pr

    @property
    def band(self) -> Band | None:
        return None if self.pr is None else band(self.pr)

    @property
    def earns_a_band(self) -> bool:
        return self.errors.decisions >= FEWEST_FOR_A_BAND

    @property
    def fortune(self) -> Fortune:
        spread = _LUCK_OF_A_ROLL * max(self.rolls, 1) ** 0.5
        return list(Fortune)[bisect_right(_FORTUNE_ENDS, self.luck / spread)]
