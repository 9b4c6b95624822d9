"""A match as eXtreme Gammon, GNU Backgammon and BGBlitz save it, with only the fields we read."""

import gzip
import struct
import zlib

from bot.engine.events import Kind
from bot.engine.plays import moved
from bot.formats.mat import read_mat

MONEY = read_mat(
    b"""0 point match
 Game 1
 Ann : 0                         Bob : 0
  1) 31: 8/5 6/5                 62: 24/18 13/11
  2)  Doubles => 2                Takes
  3) 66: 24/18 24/18 13/7* 13/7  66:
  4) 21: 13/11 6/5                Doubles => 4
  5)  Drops                       Wins 2 points
 Game 2
 Ann : 0                         Bob : 2
  1)                             42: 8/4 6/4
  2) 53: 8/3 6/3
      Wins 1 point
"""
)
XG_HEADER = b"RGMH".ljust(8232, b"\0")
BGF_HEADER = b'{"format":"BGF","version":"1.0","compress":true,"useSmile":true}\n'


def course(match):
    """All that happened, whichever route a checker took."""
    return [
        ([state for state, _ in game.moments() if not state.dice], game.end) for game in match.games
    ]


def xg_records(match):
    names = [(880 + 258 * i, "256s", n.encode("utf-16-le")) for i, n in enumerate(match.players)]
    yield _record(0, *names, (92, "i", match.rules.length or 99999), (100, "?", True))
    for game in match.games:
        yield _record(1, (12, "2i", *game.start.score))
        for state, event in game.moments():
            sign = -1 if event.seat else 1
            if event.kind in (Kind.TAKE, Kind.DROP, Kind.BEAVER):
                answer = [Kind.DROP, Kind.TAKE, Kind.BEAVER].index(event.kind)
                yield _record(2, (12, "3i", -sign, 1, answer))
            elif event.kind in (Kind.MOVE, Kind.SET_POSITION):
                illegal = event.kind is Kind.SET_POSITION
                after = event.position.turned() if illegal else moved(state.position, event.steps)
                boards = (9, "52b", *state.side(0).points, *after.points)
                dice = (100, "2i", *state.dice)
                yield _record(3, boards, (64, "i", sign), dice, (2480, "i", 2 * illegal))
        if result := game.end.result:
            yield _record(4, (24, "2i", -1 if result.winner else 1, result.points))


def _record(kind, *fields):
    record = bytearray(2560)
    record[8] = kind
    for offset, layout, *values in fields:
        struct.pack_into(f"<{layout}", record, offset, *values)
    return bytes(record)


def as_xg(match):
    return XG_HEADER + zlib.compress(b"".join(xg_records(match)))


def as_sgf(match):
    text = ""
    for game in match.games:
        white, black = game.start.score
        text += f"(;FF[4]GM[6]MI[length:{match.rules.length}][ws:{white}][bs:{black}]RU[Crawford]"
        text += "PW[{}]PB[{}]".format(*match.players)
        if result := game.end.result:
            text += f"RE[{'WB'[result.winner]}+{result.points}]"
        for state, event in game.moments():
            letters = "zxwvutsrqponmlkjihgfedcbay" if event.seat else "zabcdefghijklmnopqrstuvwxy"
            if event.kind is Kind.MOVE:
                steps = "".join(letters[step.start] + letters[step.end] for step in event.steps)
                text += f"\n;{'WB'[event.seat]}[{state.dice[0]}{state.dice[1]}{steps}]"
            elif event.kind in (Kind.DOUBLE, Kind.TAKE, Kind.DROP):
                text += f"\n;{'WB'[event.seat]}[{event.kind}]"
        text += ")\n"
    return text.encode()


def as_bgf(match):
    green, red = match.games[-1].end.score_after
    saved = {
        "nameGreen": match.players[0],
        "nameRed": match.players[1],
        "matchlen": match.rules.length,
        "useCrawford": True,
        "cubeLimit": 1024,
        "finalGreen": green,
        "finalRed": red,
        "games": [
            {
                "scoreGreen": game.start.score[0],
                "scoreRed": game.start.score[1],
                "wonPoints": game.end.result.points,
                "initial": {"points": list(match.rules.start.points[24:0:-1])},
                "moves": [move for moment in game.moments() for move in _bgf_moves(*moment)],
            }
            for game in match.games
        ],
    }
    return BGF_HEADER + gzip.compress(b":)\n\0" + _smile(saved), mtime=0)


def _bgf_moves(state, event):
    move = {"player": 1 if event.seat else -1, "green": 7, "from": [-1], "to": [-1]}
    if event.kind in (cube := (Kind.DOUBLE, Kind.TAKE, Kind.DROP)):
        return [move | {"red": cube.index(event.kind) + 1}]
    if event.kind is not Kind.MOVE:
        return []
    high, low = state.dice
    if not event.steps:
        return [move | {"red": 5, "from": [high], "to": [low]}]
    starts, ends = [step.start for step in event.steps], [step.end for step in event.steps]
    return [move | {"red": high, "green": low, "from": starts, "to": ends}]


def _smile(value):
    match value:
        case dict():
            pairs = (bytes([0x7F + len(k)]) + k.encode() + _smile(v) for k, v in value.items())
            return b"\xfa" + b"".join(pairs) + b"\xfb"
        case list():
            return b"\xf8" + b"".join(map(_smile, value)) + b"\xf9"
        case bool():
            return bytes([0x22 + value])
        case int():
            zigzag = 2 * value if value >= 0 else -2 * value - 1
            return bytes([0x24, zigzag >> 6, 0x80 | zigzag & 63])
    return b"\xe4" + value.encode() + b"\xfc"
