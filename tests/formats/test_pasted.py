"""IDs as people paste them."""

from urllib.parse import quote

import pytest

from bot.engine.position import START, PositionError
from bot.formats import gnubg_id, parse_id, xgid
from bot.formats.ids import is_position_only
from bot.formats.refusals import IdRefusal
from tests.data import as_brought, cases

AROUND = (
    *("'{}'", "“{}”", "«{}»", "<{}>", "({}).", "```\n{}\n```", "||{}||", "__{}__", "> *{}*"),
    *("\u200f{}\u200e", "Congratulating Bob on this masterstroke: {}, or is it a pass?"),
    "https://example.org/position/{}",
)
CLIPBOARDS = (
    " GNU Backgammon  Position ID: {0}\n                 Match ID   : {1}\n"
    " +13-14-15-16-17-18------19-20-21-22-23-24-+     O: AnnLeeOfLeedsA\n | X    O |  0 points",
    "Match ID: {1} Position ID: {0}",
    "Position-ID: {0}  Match-ID: {1}\nBGBlitz 3.2, 52.3% wins",
    "GNUBGID={0}:{1}",
    "**Position ID:** `{0}` **Match ID:** `{1}`",
    "{1} {0}",
    "{1}:{0}",
)


def test_the_ids_that_people_brought():
    for case in as_brought("id"):
        assert xgid(parse_id(case["pasted"])) == case["xgid"], case


@pytest.mark.parametrize("around", AROUND)
def test_an_id_is_found_in_quotes_markup_and_sentences(around):
    for case in cases("ids.jsonl"):
        assert xgid(parse_id(around.format(case["xgid"]))) == case["xgid"]
        assert gnubg_id(parse_id(around.format(case["gnubg"]))) == case["gnubg"]


@pytest.mark.parametrize("clipboard", CLIPBOARDS)
def test_the_two_gnu_ids_are_found_in_either_order(clipboard):
    for case in cases("ids.jsonl"):
        state = parse_id(clipboard.format(*case["gnubg"].split(":")))
        assert (gnubg_id(state), is_position_only(state)) == (case["gnubg"], False)


@pytest.mark.parametrize(
    "spoil", [quote, lambda text: text.replace("--", "—"), lambda text: text.replace("-", "\\-")]
)
def test_what_a_link_a_phone_or_markdown_did_is_undone(spoil):
    text = "XGID=-b----E-C---eE---c-e----B-:1:-1:-1:52:0:0:0:7:10"
    assert xgid(parse_id(spoil(text))) == text


@pytest.mark.parametrize("text", ["4HPwATDgc/ABMA", "Position ID: 4HPwATDgc/ABMA, tournaments!"])
def test_a_lone_position_id_is_a_money_game(text):
    state = parse_id(text)
    assert (state.position, state.rules.length, state.dice) == (START, 0, None)
    assert is_position_only(state)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("4HPwATDgc/ABMA or sGfwATDgc/ABMA?", IdRefusal.SEVERAL),
        ("4HPwATDgc/ABMA:cAngAAAAAAA", IdRefusal.NO_MATCH_ID),
        ("cAngAAAAAAAE", IdRefusal.NO_ID),
        ("Congratulating you", IdRefusal.NO_ID),
        ("See XGID=-b----E-C---eE---c-e----B-:0:0:1", IdRefusal.DAMAGED_XGID),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, kind):
    with pytest.raises(PositionError) as refused:
        parse_id(text)
    assert refused.value.kind is kind
