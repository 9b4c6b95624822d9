import pytest

from bot.engine.game import Cube
from bot.engine.position import START, PositionError
from bot.formats import gnubg_id, parse_id, xgid
from tests.data import cases

OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:7:10"


def test_ids_agree_with_gnubg():
    for case in cases("ids.jsonl"):
        assert xgid(parse_id(case["xgid"])) == case["xgid"]
        assert gnubg_id(parse_id(case["xgid"])) == case["gnubg"]
        assert gnubg_id(parse_id(case["gnubg"])) == case["gnubg"]
        assert gnubg_id(parse_id(xgid(parse_id(case["gnubg"])))) == case["gnubg"]


def test_the_fields_of_an_xgid():
    text = "XGID=-b----E-C---eE---c-e----B-:2:-1:-1:D:3:1:0:9:6"
    state = parse_id(text)
    assert (state.position, state.cube, state.score) == (START, Cube(4, 1), (3, 1))
    assert (state.turn, state.decider, state.rules.length) == (1, 0, 9)
    assert xgid(state) == text
    assert xgid(state.swapped()) == "XGID=-b----E-C---eE---c-e----B-:2:1:1:D:1:3:0:9:6"


def test_an_older_match_id_writes_back_unchanged():
    assert gnubg_id(parse_id("4HPwATDgc/ABMA:QYkqASAAIAAA")) == "4HPwATDgc/ABMA:QYkqASAAIAAA"


def test_an_id_may_be_pasted_with_its_label():
    state = parse_id(OPENING)
    position, match = gnubg_id(state).split(":")
    for text in (
        f" `{OPENING}`\n",
        OPENING.removeprefix("XGID="),
        f"GNU ID: {position}:{match}",
        f"Position ID: {position} Match ID: {match}",
    ):
        assert xgid(parse_id(text)) == OPENING


@pytest.mark.parametrize(
    "text",
    ["", "hello", OPENING[:-8], OPENING.replace("B-", "O-"), OPENING.replace(":00:", ":77:")],
)
def test_a_damaged_id_is_refused(text):
    with pytest.raises(PositionError):
        parse_id(text)
