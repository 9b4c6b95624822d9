"""How well the computer plays, and how hard the coach looks. These values are stored."""

from enum import StrEnum


class Level(StrEnum):
    BEGINNER = "beginner"
    INTERMEDIATE = "intermediate"
    EXPERT = "expert"
    WORLD_CLASS = "world-class"


class Depth(StrEnum):
    QUICK = "quick"
    DEEP = "deep"

    @property
    def plies(self) -> int:
        return 2 if self is Depth.QUICK else 3
