"""XGID and GNU Backgammon's IDs. Seat 0 is XG's bottom player and gnubg's player 1."""

from __future__ import annotations

import base64
import re
from dataclasses import dataclass

from bot.engine.game import Cube, State
from bot.engine.position import Position, PositionError
from bot.engine.rules import Rules, Variant
from bot.formats.ogid import read_ogid
from bot.formats.pasted import as_written, find_gnubg_id, find_ogid, find_xgid
from bot.formats.refusals import IdRefusal

_USUAL_MAX_CUBE = 10
_PLAYING = 1
_CENTRED = 3

# A Match ID's fields and their widths in bits, from the low bit up.
_MATCH_ID = {
    "cube": 4, "owner": 2, "on_roll": 1, "crawford": 1, "status": 3, "decider": 1, "doubled": 1,
    "resigning": 2, "high": 3, "low": 3, "length": 15, "score0": 15, "score1": 15, "no_jacoby": 1,
}  # fmt: skip


@dataclass(frozen=True)
class _ReadState(State):
    """Keeps what an ID says beyond the rules, so that it writes back unchanged."""

    max_cube: int = _USUAL_MAX_CUBE
    status: int = _PLAYING
    resigning: int = 0
    position_only: bool = False


def parse_id(text: str) -> State:
    """Read the one XGID, OGID or GNU ID that the text holds, or raise `PositionError`.

    A Position ID without a Match ID is a money game, before the roll and with the cube centred.
    """
    text = as_written(text)
    if found := find_xgid(text):
        state = _read_xgid(found)
    elif ogid := find_ogid(text):
        state = read_ogid(ogid)
    else:
        state = _read_gnubg_id(*find_gnubg_id(text))
    if max(*state.score, state.rules.length) >= 2**15 or state.cube.value > 2**15:
        raise PositionError(IdRefusal.BEYOND_ANY_GAME)
    return state


def is_position_only(state: State) -> bool:
    """Whether `parse_id` found no Match ID, and so assumed a money game."""
    return isinstance(state, _ReadState) and state.position_only


def xgid(state: State) -> str:
    """The XGID, with seat 0 at the bottom."""
    board = "".join(
        chr(ord("A" if count > 0 else "a") + abs(count) - 1) if count else "-"
        for count in state.side(0).points
    )
    rules = state.rules
    fields = (
        board,
        state.cube.value.bit_length() - 1,
        {0: 1, 1: -1, None: 0}[state.cube.owner],
        -1 if state.turn else 1,
        "D" if state.doubled else "".join(map(str, state.dice or (0, 0))),
        *state.score,
        int(state.crawford) if rules.length else rules.jacoby + 2 * rules.beavers,
        rules.length,
        state.max_cube if isinstance(state, _ReadState) else _USUAL_MAX_CUBE,
    )
    return "XGID=" + ":".join(map(str, fields))


def shown_id(state: State) -> str:
    """Write the XGID for a reader to copy, with any variant after it."""
    return xgid(state) + _variant_ending(state)


def whole_id(state: State) -> str:
    """Write the XGID's fields with the cube's true limit, and then any variant after a slash.

    `parse_id` reads the same rules back, and other programs find an XGID in it.
    """
    fields = xgid(state).removeprefix("XGID=").rpartition(":")[0]
    return f"{fields}:{state.rules.cube_limit.bit_length() - 1}{_variant_ending(state)}"


def _variant_ending(state: State) -> str:
    variant = state.rules.variant
    return "" if variant is Variant.BACKGAMMON else f"/{variant}"


def gnubg_id(state: State) -> str:
    """Write `PositionID:MatchID`."""
    read = state if isinstance(state, _ReadState) else _ReadState(state.rules)
    low, high = sorted(state.dice or (0, 0))
    values = {
        "cube": state.cube.value.bit_length() - 1,
        "owner": _CENTRED if state.cube.owner is None else 1 - state.cube.owner,
        "on_roll": 1 - state.turn,
        "crawford": state.crawford,
        "status": read.status,
        "decider": state.turn if read.resigning else 1 - state.decider,
        "doubled": state.doubled,
        "resigning": read.resigning,
        "high": high,
        "low": low,
        "length": state.rules.length,
        "score0": state.score[1],
        "score1": state.score[0],
        "no_jacoby": not state.rules.jacoby,
    }
    number = 0
    for name, width in reversed(_MATCH_ID.items()):
        number = number << width | values[name]
    return f"{state.position.id}:{base64.b64encode(number.to_bytes(9, 'little')).decode()}"


def _read_xgid(found: re.Match[str]) -> State:
    letters = list(enumerate(found["board"]))
    bottom = Position.of(
        {point: ord(letter) - ord("A") + 1 for point, letter in letters if letter.isupper()},
        {25 - point: ord(letter) - ord("a") + 1 for point, letter in letters if letter.islower()},
    )
    turn, dice = int(found["turn"] == "-1"), found["dice"]
    length, flags = int(found["length"]), int(found["rules"])
    max_cube = int(found["max_cube"] or _USUAL_MAX_CUBE)
    money = 0 if length else flags
    rules = Variant(found["variant"] or Variant.BACKGAMMON).rules(length)
    if rules.has_cube and not rules.is_session:
        limit = 2 ** (max_cube or _USUAL_MAX_CUBE)
        rules = Rules(length, limit, bool(money & 1), bool(money & 2), rules.variant)
    return _ReadState(
        rules=rules,
        position=bottom.turned() if turn else bottom,
        turn=turn,
        dice=None if dice in ("00", "D") else (int(dice[0]), int(dice[1])),
        cube=Cube(2 ** int(found["cube"]), {"1": 0, "-1": 1, "0": None}[found["owner"]]),
        doubled=dice == "D",
        score=(int(found["bottom"]), int(found["top"])),
        crawford=bool(rules.length and flags & 1),
        max_cube=max_cube,
    )


def _read_gnubg_id(position: Position, match_id: str | None) -> State:
    if match_id is None:
        return _ReadState(Rules(0, 2**_USUAL_MAX_CUBE), position, position_only=True)
    number = int.from_bytes(base64.b64decode(match_id), "little")
    values = {}
    for name, width in _MATCH_ID.items():
        number, values[name] = divmod(number, 2**width)
    dice = values["high"], values["low"]
    if values["owner"] == 2 or max(dice) > 6 or (any(dice) and not all(dice)):
        raise PositionError(IdRefusal.DAMAGED_MATCH_ID)
    return _ReadState(
        # Older IDs of matches have the Jacoby bit set. It is kept, and counts only at length 0.
        rules=Rules(values["length"], 2**_USUAL_MAX_CUBE, jacoby=not values["no_jacoby"]),
        position=position,
        turn=1 - values["on_roll"],
        dice=dice if all(dice) else None,
        cube=Cube(2 ** values["cube"], {0: 1, 1: 0, _CENTRED: None}[values["owner"]]),
        doubled=bool(values["doubled"]),
        score=(values["score1"], values["score0"]),
        crawford=bool(values["crawford"]),
        status=values["status"],
        resigning=values["resigning"],
    )
