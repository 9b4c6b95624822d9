"""Snowie's `Illegal play (…)`, which gives the board that a wrong play left."""

import re

from bot.engine.game import State
from bot.engine.position import BAR, Position, PositionError
from bot.formats.refusals import Flaw

_FIELDS = re.compile(r"illegal play ?\((?:[^;]*;){12}((?:-?\d{1,2};){26})[^)]*\)", re.IGNORECASE)


def is_illegal_play(text: str) -> bool:
    return text.lower().startswith("illegal play")


def read_illegal_play(text: str) -> Position:
    """The board from the side of whoever moves next."""
    found = _FIELDS.fullmatch(text)
    if not found:
        raise PositionError(Flaw.NO_BOARD)
    their_bar, *points, own_bar = map(int, found[1].split(";")[:-1])
    own = {point: count for point, count in enumerate(points, 1) if count > 0}
    theirs = {BAR - point: -count for point, count in enumerate(points, 1) if count < 0}
    position = Position.of(own | {BAR: abs(own_bar)}, theirs | {BAR: abs(their_bar)})
    if not position.checkers:
        raise PositionError(Flaw.NO_CHECKERS)
    return position


def write_illegal_play(after: State) -> str:
    rules, mover = after.rules, after.turn
    owner = 0 if after.cube.owner is None else 1 if after.cube.owner == mover else -1
    fields = (
        *(rules.length, int(rules.jacoby), 1, 0, 1 - mover),
        # Readers take the names from the score line, and a real one might hold a bracket.
        *("A", "B"),
        *(int(after.crawford), after.score[mover], after.score[1 - mover], after.cube.value, owner),
        *after.position.points,
        *(0, 0),
    )
    return f"Illegal play ({''.join(f'{field};' for field in fields)})"
