"""BGBlitz's `.bgf`. Its players, Green and Red, are seated in the order of their names."""

from collections import Counter
from typing import Any

from bot.engine.events import Seat
from bot.engine.position import BAR, OFF, Position
from bot.formats.mat.match_file import MatchFile
from bot.formats.programs.packing import inflated
from bot.formats.programs.smile import read_smile
from bot.formats.programs.transcript import Transcript

Record = dict[str, Any]
_NO_ROLL = 7
"""As a move's green die. Its red one then says what happened."""
_CUBE_ACTIONS = {1: "Doubles", 2: "Takes", 3: "Drops"}
_NO_PLAY = 5


def read_bgf(data: bytes) -> MatchFile:
    match = read_smile(inflated(data.partition(b"\n")[2]))
    colours = sorted(("Green", "Red"), key=lambda colour: str(match[f"name{colour}"]).casefold())
    first, second = (str(match[f"name{colour}"]) for colour in colours)
    transcript = Transcript(
        (first, second),
        match["matchlen"],
        crawford=bool(match.get("useCrawford")),
        jacoby=bool(match.get("useJacoby")),
    )
    transcript.tag("Beaver", match.get("useBeaver"))
    transcript.tag("CubeLimit", match.get("cubeLimit") if match.get("useCube", True) else 1)
    for tag, name in (("Site", "site"), ("Event", "event"), ("EventDate", "date")):
        transcript.tag(tag, match.get(name))
    games = match["games"]
    scores = [tuple(game.get(f"score{colour}", 0) for colour in colours) for game in games]
    scores.append(tuple(match.get(f"final{colour}", 0) for colour in colours))
    for game, before, after in zip(games, scores, scores[1:], strict=False):
        board = _board(game["initial"]["points"])
        if game is games[0]:
            transcript.begins_from(board)
        transcript.game((before[0], before[1]))
        if board != transcript.start or game["initial"].get("cube", 1) > 1:
            transcript.set_up()
        _moves(transcript, game["moves"], colours.index("Green"))
        for seat in (0, 1):
            if after[seat] > before[seat]:
                points = game.get("wonPoints") or after[seat] - before[seat]
                transcript.write(seat, f"Wins {points}")
    return transcript.match()


def _board(points: list[int]) -> Position:
    """Read it from Green's side. It is listed from Red's 1-point, and then come the bars."""
    green = {24 - index: count for index, count in enumerate(points[:24]) if count > 0}
    red = {index + 1: -count for index, count in enumerate(points[:24]) if count < 0}
    green[BAR], red[BAR] = (*points, 0, 0)[24:26]
    return Position.of(green, red)


def _moves(transcript: Transcript, moves: list[Record], green: Seat) -> None:
    for move in moves:
        seat, rolled = green if move["player"] < 0 else 1 - green, move["green"] != _NO_ROLL
        if rolled and move["from"][0] > 0 and move.get("dancingEquity") is None:
            steps = " ".join(f"{start}/{end}" for start, end in _steps(move))
            transcript.write(seat, f"{move['red']}{move['green']}: {steps}")
        elif move["from"][0] > 0 and (rolled or move["red"] == _NO_PLAY):
            transcript.write(seat, f"{move['from'][0]}{move['to'][0]}:")
        elif rolled and move["red"]:
            transcript.write(seat, f"{move['red']}{move['green']}:")
        elif not rolled and move["red"] in _CUBE_ACTIONS:
            transcript.write(seat, _CUBE_ACTIONS[move["red"]])


def _steps(move: Record) -> list[tuple[int, int]]:
    """List a play's steps. Its analysis may name a point on the way that it leaves out."""

    def listed(record: Record) -> list[tuple[int, int]]:
        pairs = zip(record["from"], record["to"], strict=True)
        return [(start, max(end, OFF)) for start, end in pairs if start > 0]

    def change(steps: list[tuple[int, int]]) -> tuple[Counter[int], Counter[int]]:
        starts, ends = Counter(start for start, _ in steps), Counter(end for _, end in steps)
        return starts - ends, ends - starts

    own = listed(move)
    played = (listed(one["move"]) for one in move.get("moveAnalysis") or () if one.get("played"))
    return next((steps for steps in played if change(steps) == change(own)), own)
