"""eXtreme Gammon's `.xg`.

It is read from the records, since `gvformat.convert_xg` loses each play that was not analysed,
takes a beaver for a drop and fails on an unfinished game.
"""

from typing import Any

from gvformat.xg import read_xg as read_records

from bot.engine.position import Position
from bot.formats.mat.match_file import MatchFile
from bot.formats.programs.packing import inflated
from bot.formats.programs.transcript import Transcript

_HEADER = 8232
_MONEY = 99999
_ANSWERS = {0: "Drops", 1: "Takes", 2: "Beavers"}
_SEATS = {1: 0, -1: 1}
_DELPHI_DAYS_TO_1970 = 25569


def read_xg(data: bytes) -> MatchFile:
    thumbnail = int.from_bytes(data[20:24], "little")
    inflated(data[_HEADER + thumbnail :])
    (_, header), *records = read_records(data)
    transcript = _transcript(header)
    moves = (record for kind, record in records if kind == "move" and all(record["dice"]))
    if first := next(moves, None):
        transcript.begins_from(Position(tuple(first["pos_before"])))
    board = transcript.start  # From seat 0's side.
    for kind, record in records:
        if kind == "header_game":
            transcript.game((record["score1"], record["score2"]))
            board = transcript.start
        elif kind == "cube" and record["doubled"] == 1:
            seat = _SEATS[record["actif"]]
            transcript.write(seat, "Doubles")
            if answer := _ANSWERS.get(record["take"]):
                transcript.write(1 - seat, answer)
        elif kind == "move" and all(record["dice"]):
            board = _move(transcript, record, board)
        elif kind == "footer_game" and record["winner"] and record["points"]:
            transcript.write(_SEATS[record["winner"]], f"Wins {record['points']}")
    return transcript.match()


def _transcript(header: dict[str, Any]) -> Transcript:
    transcript = Transcript(
        (header["player1"], header["player2"]),
        0 if header["match_length"] == _MONEY else header["match_length"],
        crawford=header["crawford"],
        jacoby=header["jacoby"],
    )
    transcript.tag("Beaver", header["beaver"])
    if 0 < header["cube_limit_code"] < 16:
        transcript.tag("CubeLimit", 2 ** header["cube_limit_code"])
    transcript.tag("Site", header["location"])
    transcript.tag("Event", header["event"])
    transcript.date(int((header["date"] - _DELPHI_DAYS_TO_1970) * 86400))
    return transcript


def _move(transcript: Transcript, record: dict[str, Any], board: Position) -> Position:
    """A record has the board before from seat 0's side, and the board after from the mover's."""
    seat = _SEATS[record["actifp"]]
    if tuple(record["pos_before"]) != board.points:
        transcript.set_up()
        return board
    before = board.turned() if seat else board
    after = Position(tuple(record["pos_after"])) if any(record["pos_after"]) else before
    transcript.play(seat, tuple(record["dice"]), before, after, illegal=record["invalid_m"] == 2)
    return after.turned() if seat else after
