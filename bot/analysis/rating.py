"""The performance rating (PR): how much a player gives away for each decision. Lower is better."""

from __future__ import annotations

from dataclasses import dataclass

# eXtreme Gammon's bands, by where each ends.
_BANDS = (
    (2.5, "world champion"),
    (5.0, "world class"),
    (7.5, "expert"),
    (12.5, "advanced"),
    (17.5, "intermediate"),
    (22.5, "casual"),
    (30.0, "beginner"),
)


def band(pr: float) -> str:
    return next((name for end, name in _BANDS if pr < end), "novice")


@dataclass(frozen=True, slots=True)
class Errors:
    """Add these, rather than averaging PRs, to rate several matches together."""

    lost: float = 0.0
    decisions: int = 0

    def __add__(self, other: Errors) -> Errors:
        return Errors(self.lost + other.lost, self.decisions + other.decisions)

    @property
    def pr(self) -> float | None:
        """None without a decision to go by."""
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
    def band(self) -> str | None:
        return None if self.pr is None else band(self.pr)
