"""Daily puzzles for a server that has none of its own. `scripts/make_starters.py` makes them.

A starter has the form of a mistake, with the next best answer in place of the one that was made.
"""

from functools import cache
from pathlib import Path

from bot.analysis.mistake import Mistake
from bot.core.database.documents import from_json

FILE = Path(__file__).with_suffix(".jsonl")
NO_GAME = 0
"""A starter's `game`. Those of real mistakes count from 1."""


@cache
def load() -> tuple[Mistake, ...]:
    return tuple(from_json(Mistake, line) for line in FILE.read_text("utf-8").splitlines())


def is_starter(mistake: Mistake) -> bool:
    return mistake.game == NO_GAME
