import pytest

from bot.analysis.advice import Chances, CubeAdvice, CubeEquities
from bot.engine import Position, parse_play
from bot.engine.events import Kind
from bot.engine.position import START
from bot.wording.explanations import compare_plays, describe_cube, describe_play


def compared(position, dice, *plays):
    return compare_plays(position, *(parse_play(play, position, dice) for play in plays))


def test_a_point_made_is_set_against_the_shots_at_a_slot():
    assert compared(START, (3, 1), "8/5 6/5", "8/4") == [
        "8/5 6/5 makes the 5-point.",
        "After 8/5 6/5, no roll hits a blot.",
        "After 8/4, 14 of the opponent's 36 rolls hit a blot.",
        "Both leave a lead of 4 pips in the race (163 to 167).",
    ]


def test_a_hit_changes_the_race_and_a_prime_is_counted():
    position = Position.of({13: 2, 9: 3, 8: 2, 7: 2, 6: 3}, {20: 1, 6: 14})
    sentences = compared(position, (4, 1), "9/5* 6/5", "13/9 13/12")
    assert sentences[:4] == [
        "9/5* 6/5 hits a blot on the 5-point.",
        "It also makes the 5-point.",
        "It builds a prime (5 points in a row).",
        "13/12 13/9 gives up the 13-point.",
    ]
    assert sentences[-2:] == [
        "9/5* 6/5 leaves a lead of 13 pips in the race (96 to 109).",
        "13/12 13/9 leaves a lead of 8 pips in the race (96 to 104).",
    ]


def test_what_both_plays_do_is_said_once():
    sentences = compared(START, (3, 3), "24/21(2) 13/10(2)", "24/21(2) 6/3(2)")
    assert sentences[0].startswith("Either play makes the 21-point (an anchor")
    assert sentences[1:4] == [
        "Either play gives up the 24-point.",
        "24/21(2) 13/10(2) makes the 10-point.",
        "24/21(2) 6/3(2) makes the 3-point.",
    ]


def test_a_race_has_no_word_of_points_or_shots():
    position = Position.of({6: 2, 2: 1, 1: 1}, {3: 3})
    assert describe_play(position, parse_play("6/off 2/1", position, (6, 1))) == [
        "6/off 2/1 bears off 1 checker.",
        "6/off 2/1 leaves a lead of 1 pip in the race (8 to 9).",
    ]


@pytest.mark.parametrize(
    ("best", "equities", "words"),
    [
        (Kind.ROLL, None, "Roll: there is no double"),
        (Kind.ROLL, CubeEquities(0.5, 0.3), "70% to win and 25% to win a gammon."),
        (Kind.ROLL, CubeEquities(1.2, 2.0), "Too good to double"),
        (Kind.DOUBLE, CubeEquities(0.7, 0.8), "the opponent should take"),
        (Kind.DOUBLE, CubeEquities(0.9, 1.3), "the opponent should drop"),
        (Kind.TAKE, CubeEquities(0.1, 0.1), "giving up. The chances are 70% to win."),
        (Kind.DROP, CubeEquities(0.9, 1.3), "costs more than giving up"),
    ],
)
def test_each_cube_action_has_its_sentence(best, equities, words):
    assert words in describe_cube(CubeAdvice(best, Chances(0.7, 0.25, 0, 0.05, 0), equities))
