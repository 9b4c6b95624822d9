import pytest

from bot.engine import Position, legal_plays, parse_play
from bot.engine.position import BAR, START, PositionError
from tests.data import cases


def plays(mover, opponent, dice):
    return sorted(map(str, legal_plays(Position.of(mover, opponent), dice)))


@pytest.mark.long
def test_the_legal_plays_are_those_of_two_other_engines():
    for case in cases("legal-plays.jsonl.gz"):
        position, dice = Position.from_id(case["position"]), tuple(case["dice"])
        found = legal_plays(position, dice)
        assert sorted(play.result.id for play in found) == sorted(case["plays"].values()), case
        for written, result in case["plays"].items():
            assert parse_play(written, position, dice).result.id == result, (case, written)


def test_our_own_notation_reads_back():
    for case in cases("legal-plays.jsonl.gz")[::5]:
        position, dice = Position.from_id(case["position"]), tuple(case["dice"])
        for play in legal_plays(position, dice):
            assert parse_play(str(play), position, dice) == play


def test_the_set_up():
    assert START.id == "4HPwATDgc/ABMA"
    assert START.checkers == START.turned().checkers == {24: 2, 13: 5, 8: 3, 6: 5}
    assert START.pips == 167


def test_a_double_plays_four_times():
    assert plays({24: 1}, {24: 1}, (5, 5)) == ["24/4"]


def test_two_checkers_block_a_point_also_on_the_way():
    assert plays({24: 1}, {4: 2, 2: 2}, (3, 1)) == []
    assert plays({24: 1}, {4: 2}, (3, 1)) == ["24/20"]


def test_if_either_die_can_be_played_but_not_both_it_is_the_larger():
    assert plays({24: 1}, {12: 2}, (5, 6)) == ["24/18"]


def test_the_smaller_die_is_played_if_the_larger_cannot_be():
    assert plays({24: 1}, {12: 2, 7: 2}, (5, 6)) == ["24/19"]


def test_a_play_that_wastes_a_die_is_not_legal():
    assert plays({24: 1, 8: 1}, {7: 2, 9: 2}, (6, 2)) == ["24/22 8/2"]


def test_a_blot_is_hit_to_the_bar():
    [play] = legal_plays(Position.of({13: 1}, {16: 1, 13: 2}), (3, 1))
    assert str(play) == "13/9*"
    assert play.result.checkers == {BAR: 1, 13: 2}


def test_the_bar_comes_first():
    assert plays({BAR: 2, 13: 2}, {5: 2}, (5, 3)) == ["bar/22"]


def test_bearing_off_needs_all_checkers_home():
    assert plays({8: 1, 1: 1}, {1: 1}, (1, 1)) == ["8/4", "8/5 1/off"]
    assert plays({BAR: 1, 1: 1}, {1: 1}, (6, 2)) == ["bar/17"]


def test_a_high_die_bears_off_only_the_highest_checker():
    assert plays({4: 1, 2: 1, 1: 1}, {1: 1}, (6, 5)) == ["4/off 2/off"]
    assert plays({6: 2, 2: 1}, {1: 1}, (4, 3)) == ["6/3 6/2"]


@pytest.mark.parametrize("text", ["", "4HPwATDgc", "//////////////", "4HPwATDgc/AB!A"])
def test_a_damaged_position_id_is_refused(text):
    with pytest.raises(PositionError):
        Position.from_id(text)
