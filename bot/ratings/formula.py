"""The rating formula of FIBS, the First Internet Backgammon Server."""

from dataclasses import dataclass
from math import sqrt

ESTABLISHED_OPPONENTS = 3
"""A player who has met fewer is provisional."""
ESTABLISHED_DECISIONS = 100
"""A PR from fewer is provisional."""


@dataclass(frozen=True, slots=True)
class Rating:
    value: float = 1500.0
    experience: int = 0
    """The summed length of the player's rated matches."""

    def set(self, value: float, experience: int | None) -> "Rating":
        """Set a rating as an import does. One that gives no experience leaves it."""
        return Rating(value, self.experience if experience is None else experience)


def rate(winner: Rating, loser: Rating, length: int) -> tuple[Rating, Rating]:
    """Work out both ratings after a match."""
    surprise = 1 / (10 ** ((winner.value - loser.value) * sqrt(length) / 2000) + 1)

    def moved(rating: Rating, direction: int) -> Rating:
        speed = max(1, 5 - rating.experience / 100)
        change = direction * 4 * speed * sqrt(length) * surprise
        return Rating(rating.value + change, rating.experience + length)

    return moved(winner, 1), moved(loser, -1)
