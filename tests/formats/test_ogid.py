"""OpenGammon's position ID."""

from dataclasses import replace
from urllib.parse import quote

import gvformat
import pytest

from bot.engine.events import Kind
from bot.engine.position import PositionError
from bot.formats import parse_id, xgid
from bot.formats.mat import read_mat
from tests.data import data_path

BOARD = "11ccccchhhjjjjj:66666888dddddoo"
OGID = f"{BOARD}:W1N:13:W:R:2:6:7C:4"


@pytest.mark.parametrize(
    "pasted", ["{}", "OGID={}", "ogid:{}", "`{}`", "Is {}: a take?", "Look at {}.", "/p/{}/#top"]
)
def test_an_ogid_is_found_in_what_was_pasted(pasted):
    for ogid in (OGID, quote(OGID)):
        state = parse_id(pasted.format(ogid))
        assert xgid(state) == "XGID=-b----E-C---eE---c-e----B-:1:1:-1:31:2:6:1:7:10"


def test_each_decision_of_a_real_match_is_read_from_its_ogid():
    saved = gvformat.convert_xg(data_path("files/one-match.xg").read_bytes())
    ogids = [p["ogid_before"] for g in saved["games"] for p in g["plies"] if p["action_id"] < 24]
    match = read_mat(data_path("files/one-match.mat").read_bytes())
    moments = [moment for game in match.games for moment in game.moments()]
    states = [state for state, event in moments if event.kind not in (Kind.ROLL, Kind.RESIGN)]
    assert [replace(parse_id(ogid), rules=match.rules) for ogid in ogids] == states


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("OGID=11ccc", "damaged"),
        (f"{BOARD}:N0N:17:W", "damaged"),
        (f"{BOARD}:N0N:13:W:R:x:0:7", "damaged"),
        (f"{BOARD}:N0N:13:W:R:0:0:7x", "damaged"),
        (f"{BOARD}:N0O:13:W:D", "damaged"),
        (f"{BOARD}:N0P::W:G", "over"),
        (f"{BOARD}:N0N::W:C:0:0:0:0:3", "15 checkers"),
        (f"1{BOARD}:N0N::W", "16"),
        ("16:66:N0N::W", "point"),
        (f"{OGID} or {BOARD}:N0N::W", "several"),
    ],
)
def test_a_wrong_ogid_is_refused_with_its_cause(text, reason):
    with pytest.raises(PositionError, match=reason):
        parse_id(text)
