"""The `.sgf` of GNU Backgammon and PlayStrategy: the main line of each game's tree."""

import re
from collections import Counter

from sgfmill import sgf_grammar

from bot.engine.events import Seat
from bot.engine.game import Cube, State
from bot.engine.position import BAR, CHECKERS, OFF, Position
from bot.engine.rules import Rules, Variant
from bot.formats.ids import xgid
from bot.formats.kinds import MATCH_ENCODINGS, as_text
from bot.formats.mat.match_file import MatchFile, MatchFileError
from bot.formats.programs.transcript import Transcript
from bot.formats.refusals import FileRefusal

_Node = dict[str, list[bytes]]
_COLOURS = "WB"
_ROLL = re.compile(r"([1-6]{2})((?:[a-z]{2}){0,4})")
_RESULT = re.compile(r"([WB])\+(\d{1,5})")
_SET_UPS = "", "Standard", "Backgammon", "Nackgammon"
_WINNERS = {"1-0": 0, "0-1": 1}
_CUBE_ACTIONS = {"double": "Doubles", "take": "Takes", "drop": "Drops"}


def read_sgf(data: bytes) -> MatchFile:
    trees = sgf_grammar.parse_sgf_collection(as_text(data, MATCH_ENCODINGS).encode())
    games: list[list[_Node]] = [list(sgf_grammar.main_sequence_iter(tree)) for tree in trees]
    first = games[0][0]
    rules = _text(first, "RU").split(":")
    if (set_up := _text(first, "SU")) not in ("", "Standard"):  # PlayStrategy's way.
        rules.append(set_up)
    if set_up not in _SET_UPS or any(rule.startswith("Hypergammon") for rule in rules):
        raise MatchFileError(FileRefusal.VARIATION)
    if len(games) == 1 and (state := _saved_position(games[0], rules)):
        raise MatchFileError(FileRefusal.POSITION, xgid=xgid(state))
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
    for nodes, following in zip(games, [*games[1:], None], strict=True):
        transcript.game((_number(nodes[0], "ws"), _number(nodes[0], "bs")))
        _game(transcript, nodes)
        if result := _RESULT.match(_text(nodes[0], "RE")):
            transcript.write(_COLOURS.index(result[1]), f"Wins {result[2]}")
        elif (winner := _WINNERS.get(_text(nodes[0], "RE"))) is not None:
            _resignation(transcript, nodes, following, winner)
    return transcript.match()


def _resignation(
    transcript: Transcript, nodes: list[_Node], following: list[_Node] | None, winner: Seat
) -> None:
    """Score a game whose result names only its winner, unless the board or the cube has."""
    actions = [_text(node, colour) for node in nodes for colour in _COLOURS]
    borne_off = "".join(actions[winner::2]).count("z")
    if "drop" in actions or borne_off >= CHECKERS:
        return
    if following:
        before, after = (_number(game[0], ("ws", "bs")[winner]) for game in (nodes, following))
        if after <= before:  # Then it tells of the whole match.
            return
        transcript.write(winner, f"Wins {after - before}")
    else:
        transcript.write(winner, f"Wins {2 ** actions.count('take')}")


def _saved_position(nodes: list[_Node], named: list[str]) -> State | None:
    """Read a tree that sets a board up and has no play, as `save position` writes it."""
    merged = {name: values for node in nodes for name, values in node.items()}
    if merged.keys() & {"W", "B"} or not merged.keys() & {"AW", "AB"}:
        return None
    turn, roll = int(_text(merged, "PL") == "B"), sorted(map(int, _text(merged, "DI")))
    board = Position.of(_checkers(merged, turn), _checkers(merged, 1 - turn))
    return State(
        Rules(_number(merged, "length"), jacoby="Jacoby" in named),
        board,
        turn,
        (roll[1], roll[0]) if roll else None,
        Cube(int(_text(merged, "CV") or 1), {"w": 0, "b": 1}.get(_text(merged, "CP"))),
        score=(_number(merged, "ws"), _number(merged, "bs")),
        crawford="CrawfordGame" in named,
    )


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
