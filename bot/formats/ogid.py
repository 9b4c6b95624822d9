"""OpenGammon's position ID. Seat 0 is White."""

import re
from collections import Counter

from bot.engine.game import Cube, State
from bot.engine.position import BAR, CHECKERS, OFF, Position, PositionError
from bot.engine.rules import Rules
from bot.formats.refusals import IdRefusal

_CUBE_LIMIT = 1024
_AFTER_THE_COLOUR = re.compile(
    r"(?:[A-Z]{0,2}(?::\d{0,5}(?::\d{0,5}(?::(?:\d{1,5}[LCG]?\d{0,5})?(?::\d{0,5}){0,2})?)?)?)?"
)
"""gvformat would take a damaged score for 0, and a damaged length for money play."""


def read_ogid(text: str) -> State:
    from gvformat import parse_ogid  # Slow to load, and seldom needed.

    try:
        read = parse_ogid(text)
    except ValueError:
        raise PositionError(IdRefusal.DAMAGED_OGID) from None
    fields = text.split(":")
    if not _AFTER_THE_COLOUR.fullmatch(":".join(fields[5:])):
        raise PositionError(IdRefusal.DAMAGED_OGID)
    if read.nrof_checkers != CHECKERS:
        raise PositionError(IdRefusal.OGID_VARIATION)
    if read.cube_action == "P" or read.game_state == "G":
        raise PositionError(IdRefusal.OGID_GAME_OVER)
    doubled = read.cube_action == "O"
    if doubled and read.die1:
        raise PositionError(IdRefusal.DAMAGED_OGID)
    # An OGID tells who must act. While a double waits, that is not the player on roll.
    turn = int(read.mover_is_white == doubled)
    white = white_side(text)
    dice = max(read.die1, read.die2), min(read.die1, read.die2)
    return State(
        Rules(read.match_length, read.cube_value if read.cube_owner == "dead" else _CUBE_LIMIT),
        white.turned() if turn else white,
        turn,
        dice if read.die1 else None,
        Cube(read.cube_value, {"W": 0, "B": 1}.get(fields[2][0])),
        doubled,
        (read.score_white, read.score_black),
        read.crawford,
    )


def white_side(ogid: str) -> Position:
    """Read White's side. On gvformat's board, checkers of both colours on a point cancel out."""
    white, black = ([int(digit, 26) for digit in side] for side in ogid.split(":")[:2])
    if BAR in white or OFF in black:
        raise PositionError(IdRefusal.DAMAGED_OGID)
    return Position.of(Counter(BAR - point for point in white), Counter(black))
