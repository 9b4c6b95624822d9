import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import PlayError, Position, legal_plays, parse_play
from bot.engine.position import BAR, START
from bot.engine.refusals import AmbiguousPlayError, IllegalPlayError, UnreadablePlayError
from bot.engine.suggest import suggest_plays
from tests.data import cases

# What our wording must contain, for each reason in the data.
SENSE = {
    "both routes": "`13/10*/9` or `13/12*/9`",
    "both dice": "must play both",
    "only one die": "the larger, the 6",
    "on the bar": "bar must enter",
    "19-point": "19-point is blocked",
    "need more": "can't be played with a 3 and a 1",
    "9-point": "no checker on the 9-point",
    "not all": "all your checkers are home",
    "high to low": "`8/5 6/5`",
    "example": "such as `",
}


def test_plays_as_people_type_them():
    for case in cases("typed-plays.jsonl"):
        asked = case["typed"], Position.from_id(case["position"]), tuple(case["dice"])
        if "result" in case:
            assert parse_play(*asked).result.id == case["result"], case
            continue
        with pytest.raises(PlayError) as refused:
            parse_play(*asked)
        wording = next(ours for theirs, ours in SENSE.items() if theirs in case["refuse"])
        assert wording in str(refused.value)


@pytest.mark.parametrize(
    "text",
    [
        "6/5,8/5",
        "8 TO 5 6to5",
        "8–5; 6—5",
        "8->5 6 → 5",
        "`8/5 6/5`",
        "3-1: 8/5* 6/5.",
        "\uff18\uff0f\uff15\u00a06/5",
        "8/5\n6/5",
    ],
)
def test_what_keyboards_and_pasting_make_of_a_play(text):
    assert str(parse_play(text, START, (3, 1))) == "8/5 6/5"


def test_a_merged_step_hits_only_if_it_must():
    one_blot = Position.of({13: 1, 6: 1}, {15: 1})
    assert str(parse_play("13/9", one_blot, (3, 1))) == "13/9"
    assert str(parse_play("13/10/9", one_blot, (3, 1))) == "13/10*/9"
    assert str(parse_play("13/9", Position.of({13: 1}, {15: 1, 13: 2}), (3, 1))) == "13/10*/9"


def test_a_star_that_may_mean_a_hit_on_the_way_is_asked_about():
    with pytest.raises(AmbiguousPlayError, match=r"13/10\*/9"):
        parse_play("13/9*", Position.of({13: 1, 6: 1}, {15: 1}), (3, 1))


@pytest.mark.parametrize(
    ("text", "position", "dice", "reason"),
    [
        ("24/14(2)", START, (5, 5), "blocked on the way.*19-point"),
        ("13/9", Position.of({13: 1, 6: 1}, {15: 2, 13: 2}), (3, 1), "10-point and the 12-point"),
        ("24/23(3) 6/5", START, (1, 1), "only 2 on the 24-point"),
        ("6/5(2)", START, (1, 1), "must play 4"),
        ("bar/22 6/5", START, (3, 1), "no checker on the bar"),
        ("2/off 6/5", Position.of({6: 2, 2: 1}, {1: 1}), (4, 1), "none stands on a higher"),
        ("31/28 6/5", START, (3, 1), "24 down to 1"),
        ("bar/19", Position.of({BAR: 1}, {6: 2}), (6, 6), "cannot be played"),
    ],
)
def test_an_illegal_play_is_explained(text, position, dice, reason):
    with pytest.raises(IllegalPlayError, match=reason):
        parse_play(text, position, dice)


@pytest.mark.parametrize("text", ["8/5 6", "8 5 6 5 6", "8/5 " * 100])
def test_half_a_play_is_not_guessed_at(text):
    with pytest.raises(UnreadablePlayError):
        parse_play(text, START, (3, 1))


@given(st.lists(st.sampled_from([*"0123456789/-> ,*()xbo", "bar", "off", "to", "13", "24"])))
def test_any_text_is_a_legal_play_or_a_play_error(parts):
    text, legal = "".join(parts), legal_plays(START, (6, 5))
    assert set(suggest_plays(text, START, (6, 5))) <= set(legal)
    try:
        play = parse_play(text, START, (6, 5))
    except PlayError:
        return
    assert play in legal


def suggested(text, dice=(3, 1), position=START):
    return [str(play) for play in suggest_plays(text, position, dice)]


def test_suggestions_narrow_in_any_order_of_steps():
    assert len(suggested("")) == 16
    assert suggested("6/5 8") == suggested("8/5 6/5") == suggested("6-5, 8 to") == ["8/5 6/5"]
    assert set(suggested("13/1")) == {"24/23 13/10", "13/9", "13/10 8/7", "13/10 6/5"}
    assert suggested("7/1") == suggested("hello") == []


def test_a_step_can_be_typed_before_the_entry_that_it_needs():
    assert suggested("13/10", (5, 3), Position.of({BAR: 1, 13: 2}, {6: 2})) == ["bar/20 13/10"]


def test_steps_of_a_double_can_be_typed_without_those_between_them():
    assert "24/16" in suggested("24/22 20/18", (2, 2), Position.of({24: 1, 6: 2}, {6: 2}))
    assert suggested("2/off 6/off", (6, 6), Position.of({6: 1, 4: 1, 2: 2}, {6: 2})) != []


def test_a_play_stays_suggested_while_it_is_typed():
    for case in cases("legal-plays.jsonl.gz")[::60]:
        position, dice = Position.from_id(case["position"]), tuple(case["dice"])
        for play in legal_plays(position, dice)[:1]:
            text = " ".join(reversed(str(play).split()))
            for end in range(len(text) + 1):
                assert play in suggest_plays(text[:end], position, dice), (case, text[:end])
