"""Compare the engine on two machines: `python scripts/equities.py > FILE` on one, and
`python scripts/equities.py FILE` on the other. `.ci/arm` does that.
"""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import bgsage

POSITIONS = 60
LEVELS = ("1ply", "2ply")
MOST_APART = 0.01
"""A third of the least loss that is marked as a mistake."""
_MATCH = {"away1": 5, "away2": 3, "jacoby": False, "beaver": False}


def positions() -> Iterator[tuple[list[int], int, int]]:
    """Yield the boards and rolls of games that the engine plays against itself."""
    engine, dice = bgsage.BgBotAnalyzer(eval_level="1ply"), random.Random(1)
    board = list(bgsage.STARTING_BOARD)
    for _ in range(POSITIONS):
        roll = dice.randint(1, 6), dice.randint(1, 6)
        yield board, *roll
        after = engine.checker_play(board, *roll, **_MATCH).moves[0].board
        board = list(
            bgsage.STARTING_BOARD if bgsage.check_game_over(after) else bgsage.flip_board(after)
        )


def equities(cases: list[tuple[list[int], int, int]]) -> list[float]:
    """Give those of the best play, of no double and of a take, at each level."""
    found = []
    for level in LEVELS:
        engine = bgsage.BgBotAnalyzer(eval_level=level)
        for board, *roll in cases:
            cube = engine.cube_action(board, **_MATCH)
            best = engine.checker_play(board, *roll, **_MATCH).moves[0]
            found += [best.equity, cube.equity_nd, cube.equity_dt]
    return found


if __name__ == "__main__":
    if len(sys.argv) == 1:
        cases = list(positions())
        json.dump([cases, equities(cases)], sys.stdout)
    else:
        cases, theirs = json.loads(Path(sys.argv[1]).read_text())
        apart = max(abs(one - other) for one, other in zip(equities(cases), theirs, strict=True))
        print(f"{len(theirs)} equities of {len(cases)} positions differ by {apart:.4f} at most.")
        sys.exit(not apart <= MOST_APART)
