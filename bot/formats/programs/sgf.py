"""GNU Backgammon's `.sgf`: a tree for each game, of which the main line is read."""

import re
from collections import Counter

import ftfy
from sgfmill import sgf_grammar

from bot.engine.events import Seat
from bot.engine.position import BAR, OFF, Position
from bot.engine.rules import Variant
from bot.formats.mat.match_file import MatchFile, MatchFileError
from bot.formats.programs.transcript import Transcript
from bot.formats.refusals import FileRefusal

_Node = dict[str, list[bytes]]
_COLOURS = "WB"
_ROLL = re.compile(r"([1-6]{2})((?:[a-z]{2}){0,4})")
_RESULT = re.compile(r"([WB])\+(\d{1,5})")
_CUBE_ACTIONS = {"double": "Doubles", "take": "Takes", "drop": "Drops"}


def read_sgf(data: bytes) -> MatchFile:
    trees = sgf_grammar.parse_sgf_collection(ftfy.guess_bytes(data)[0].encode())
    games: list[list[_Node]] = [list(sgf_grammar.main_sequence_iter(tree)) for tree in trees]
    first = games[0][0]
    rules = _text(first, "RU").split(":")
    if any(rule.startswith("Hypergammon") for rule in rules):
        raise MatchFileError(FileRefusal.VARIATION)
    transcript = Transcript(
        (_text(first, "PW"), _text(first, "PB")),
        _number(first, "length"),
        crawford="Crawford" in rules,
        jacoby="Jacoby" in rules,
    )
    if "Nackgammon" in rules:
        transcript.begins_from(Variant.NACKGAMMON.rules(0).start)
    if "NoCube" in rules:
        transcript.tag("CubeLimit", 1)
    transcript.tag("Site", _text(first, "PC"))
    transcript.tag("Event", _text(first, "EV"))
    transcript.tag("Round", _text(first, "RO"))
    transcript.tag("EventDate", _text(first, "DT").replace("-", "."))
    for nodes in games:
        transcript.game((_number(nodes[0], "ws"), _number(nodes[0], "bs")))
        _game(transcript, nodes)
        if result := _RESULT.match(_text(nodes[0], "RE")):
            transcript.write(_COLOURS.index(result[1]), f"Wins {result[2]}")
    return transcript.match()


def _game(transcript: Transcript, nodes: list[_Node]) -> None:
    last = ""
    rolled: tuple[Seat, str] | None = None
    """Dice that no play has followed."""
    for node in nodes:
        if node.keys() & {"AE", "AW", "AB"}:
            board = Position.of(_checkers(node, 0), _checkers(node, 1))
            if rolled and last:  # That is how a play which was not legal is kept.
                seat, dice = rolled
                transcript.illegal_play(seat, dice, board.turned() if seat else board)
            elif last or board != transcript.start:
                transcript.set_up()
            rolled = None
        if _text(node, "CV") not in ("", "1") or _text(node, "CP") not in ("", "c"):
            transcript.set_up()
        if "DI" in node and _text(node, "PL") in ("W", "B"):
            rolled = _COLOURS.index(_text(node, "PL")), _text(node, "DI")
        for seat, colour in enumerate(_COLOURS):
            if action := _text(node, colour):
                beaver = action == last == "double"
                transcript.write(seat, "Beavers" if beaver else _cell(action, seat))
                last, rolled = action, None
    if rolled:
        transcript.write(rolled[0], f"{rolled[1]}:")


def _cell(action: str, seat: Seat) -> str:
    if roll := _ROLL.fullmatch(action):
        points = [_point(letter, seat) for letter in roll[2]]
        steps = zip(points[::2], points[1::2], strict=True)
        return f"{roll[1]}: " + " ".join(f"{start}/{end}" for start, end in steps)
    if action not in _CUBE_ACTIONS:
        # Without its spaces and signs, so that no part of it passes for a cell.
        return "_" + re.sub(r"\W", "_", action[:40])
    return _CUBE_ACTIONS[action]


def _point(letter: str, seat: Seat) -> int:
    """Read a point. `a` to `x` are White's points 1 to 24."""
    if letter in "yz":
        return BAR if letter == "y" else OFF
    point = ord(letter) - ord("a") + 1
    return BAR - point if seat else point


def _checkers(node: _Node, seat: Seat) -> Counter[int]:
    letters = (value.decode() for value in node.get(f"A{_COLOURS[seat]}", []))
    return Counter(_point(letter, seat) for letter in letters if re.fullmatch("[a-y]", letter))


def _text(node: _Node, name: str) -> str:
    return str(sgf_grammar.simpletext_value(node.get(name, [b""])[0]).decode().strip())


def _number(root: _Node, name: str) -> int:
    fields = dict(value.decode().partition(":")[::2] for value in root.get("MI", []))
    return int(fields.get(name, 0))
