"""Match files that were once misread."""

import gzip
import json

import pytest

from bot.engine.events import Kind
from bot.formats.files import read_match
from bot.formats.mat.match_file import MatchFileError
from bot.formats.programs.smile import read_smile
from tests.data import FOLDER, missing
from tests.formats.saved import BGF_HEADER

RECORDS = FOLDER / "records"
CASES = (
    [json.loads(line) for line in (RECORDS / "expected.jsonl").read_text("utf-8").splitlines()]
    if RECORDS.is_dir()
    else [None]
)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case and case["file"])
def test_a_record_is_read_rightly_or_refused_with_its_cause(case):
    data = (RECORDS / (case or missing("the records"))["file"]).read_bytes()
    if case.get("position"):
        with pytest.raises(MatchFileError, match=r"XGID=\S+:1:-1:-1:52:4:2:0:7:"):
            read_match(data)
        return
    match = read_match(data)
    if "or_refuse" in case:
        assert case["or_refuse"] in str(match.faults[0])
        return
    assert not match.faults
    assert bool(match.notes) == ("illegal" in case["file"])
    assert match.rules.variant == case.get("variant", "backgammon")
    doubles = sum(one.kind is Kind.DOUBLE for game in match.games for one in game.events)
    assert doubles >= case.get("doubles", 0)
    results = [
        [match.players[game.end.result.winner], game.end.result.points] for game in match.games
    ]
    assert results == case.get("games", results)


def test_smile_is_read_with_the_shared_names_and_fractions_that_java_writes():
    half, name = b"\x29\x00\x3f\x70" + bytes(7), "Jürgen".encode()
    first = b"\xfa\x83name" + bytes([0x80 + len(name) - 2]) + name + b"\x81eq" + half + b"\xfb"
    second = b"\xfa\x41\x24\x1f\x90\x40\x01\xfb"
    assert read_smile(b":)\n\x03\xf8" + first + second + b"\xf9") == [
        {"name": "Jürgen", "eq": None},
        {"eq": 1000, "name": "Jürgen"},
    ]


def test_a_bgf_that_is_cut_short_is_called_damaged():
    with pytest.raises(MatchFileError, match="damaged"):
        read_match(BGF_HEADER + gzip.compress(b":)\n\0\xfa\x84games\xf8"))
