"""Damaged input ends in a result or a worded refusal, never in another error.

The damage is seeded. For a longer hunt, set `FUZZ_ROUNDS` and `FUZZ_SEED`.
"""

import os
import random
import re
import zlib
from contextlib import suppress

import pytest

from bot.core.times import read_clock, read_span
from bot.engine import parse_play
from bot.engine.position import START
from bot.errors import BackgammonError
from bot.formats import gnubg_id, parse_id, xgid
from bot.formats.files import read_match
from bot.formats.kinds import FileKind
from bot.formats.mat import MatchFile, read_mat, write_mat
from bot.formats.programs import worker
from bot.formats.sheets.reader import Choices, read_sheet
from bot.formats.zips import write_zip
from tests.formats.saved import MONEY, XG_HEADER, as_sgf, course, xg_records

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "200"))
SEED = os.environ.get("FUZZ_SEED", "")
MAT = write_mat(MONEY).encode()
ODD = [
    *(b"", b"0", b"1", b"-1", b"7", b"25", b"9" * 30, b"9" * 5000, b"1e999", b"nan"),
    *(b"\0", b"\xff", b"\n", b"\r", b"\t", b'"', b":", b";", b"(", b"]", b"\\", b"%", b"*"),
    *(text.encode() for text in ("²", "٣", "İ", "\u202e", "Beavers", "Wins 0", ";AE[a:y]AW[y]")),
]


def damaged_text(data, chance):
    """Whole words are changed, which gets further into a parser than changed bytes do."""
    words = re.findall(rb"\d+|[A-Za-z]+|\s+|.", data)
    for _ in range(chance.randint(1, 3)):
        at, other = chance.randrange(len(words)), chance.randrange(len(words))
        words[at] = chance.choice(
            [
                chance.choice(ODD),
                words[at] + chance.choice(ODD),
                words[other],
                b"".join(words[other : other + 9]),
            ]
        )
    return b"".join(words)


def damaged_bytes(data, chance):
    """Mostly in the fields that are in use, and never changing the length."""
    changed = bytearray(data)
    used = [found.start() for found in re.finditer(rb"[^\0]", data)]
    for at in chance.choices(used, k=chance.randint(1, 3)):
        changed[at - chance.randrange(2)] = chance.choice([0, 1, 2, 7, 255, chance.randrange(256)])
    return bytes(changed)


def check_match(match):
    """What is read is legal, and can be written and read again."""
    assert all(str(fault) for fault in (*match.faults, *match.notes))
    played = course(match)
    again = read_mat(write_mat(match).encode())
    if not match.faults and all(game.events for game in match.games):
        assert [end.position for _, end in course(again)] == [end.position for _, end in played]


def saved_by(kind, pack=bytes):
    def check(data):
        read = worker.read(kind, pack(data))
        if not isinstance(read, MatchFile):
            raise read
        check_match(read)

    return check


def check_id(data):
    state = parse_id(data.decode(errors="replace"))
    assert parse_id(xgid(state)).position == parse_id(gnubg_id(state)).position == state.position


def check_play(data):
    assert parse_play(data.decode(errors="replace"), START, (4, 4)) in START_PLAYS


def check_sheet(data):
    read_sheet(data, Choices(), 1.8e9)


def check_span(data):
    assert 0 <= read_span(data.decode(errors="replace")) < float("inf")


def check_clock(data):
    assert all(0 <= part < float("inf") for part in read_clock(data.decode(errors="replace")))


START_PLAYS = parse_id("XGID=-b----E-C---eE---c-e----B-:0:0:1:44:0:0:0:7:10").plays
PARSERS = {
    "mat": (MAT, damaged_text, lambda data: check_match(read_mat(data))),
    "sgf": (as_sgf(MONEY), damaged_text, saved_by(FileKind.SGF)),
    "xg": (
        b"".join(xg_records(MONEY)),
        damaged_bytes,
        saved_by(FileKind.XG, lambda records: XG_HEADER + zlib.compress(records, 1)),
    ),
    "zip": (write_zip([("é/a.mat", MAT)]), damaged_bytes, read_match),
    "xgid": (b"XGID=-b----E-C---eE---c-e----B-:1:-1:1:52:2:4:0:7:10", damaged_text, check_id),
    "gnubg": (b"4HPwATDgc/ABMA:cAngAAAAAAAE", damaged_bytes, check_id),
    "ogid": (b"11ccccchhhjjjjj:66666888dddddoo:W1N:13:W:R:2:6:7C:4", damaged_text, check_id),
    "play": (b"44: 24/20(2), 13-9 to 5", damaged_text, check_play),
    "results": (
        b"Date,Winner,Loser,Length\n2024-03-25,Ann,Bob,7\n2024-03-26,Bob,Cat,5\n",
        damaged_text,
        check_sheet,
    ),
    "ratings": (b"Name;Rating;Experience\nAnn;1612,5;40\nBob;1488;7\n", damaged_text, check_sheet),
    "span": (b"2d 12h", damaged_text, check_span),
    "clock": (b"10m+12s", damaged_text, check_clock),
}


@pytest.mark.parametrize("name", PARSERS)
def test_damaged_input_is_read_or_refused(name):
    sound, damage, check = PARSERS[name]
    check(sound)
    chance = random.Random(name + SEED)
    for _ in range(ROUNDS):
        data = damage(sound, chance)
        try:
            with suppress(BackgammonError):
                check(data)
        except Exception as error:
            error.add_note(f"The input was {data[:2000]!r}")
            raise
