from dataclasses import replace

import pytest

from bot.analysis.advice import Chances, CubeEquities, Figures
from bot.analysis.hints import on_cube, on_plays
from bot.analysis.mistake import Mistake
from bot.analysis.rating import Errors, Performance
from bot.analysis.reasons import exposure
from bot.engine import Position, parse_play
from bot.engine.game import Cube, State
from bot.engine.position import START
from bot.engine.rules import Rules
from bot.study.posts.report import explanation
from bot.study.words.explanations import compare_plays, describe_cube
from tests.analysis.positions import MONEY, OPENING_31, WINS_27, move

EVEN = Chances(0.5, 0.14, 0, 0.14, 0)
BETTER = Figures(Chances(0.55, 0.17, 0, 0.12, 0), EVEN)


def compared(state, best, other, figures=BETTER):
    plays = (parse_play(play, state.position, state.dice) for play in (best, other))
    return compare_plays(state, *plays, figures)


def reasons(*args):
    return [line[2:] for line in compared(*args) if line.startswith("•")]


def test_reasons_are_backed_by_the_difference_in_wins_and_gammons():
    assert compared(OPENING_31, "8/5 6/5", "8/4") == [
        "Why 8/5 6/5 is better than 8/4:",
        "• It makes the 5-point.",
        "• It leaves no shot, against 14 in 36.",
        "Wins: 55.0% against 50.0% (+5.0)",
        "Gammons won: 17.0% against 14.0% (+3.0)",
        "Gammons lost: 12.0% against 14.0% (-2.0)",
    ]


def test_loose_hits_on_back_checkers_are_no_shots():
    assert exposure(parse_play("24/22 13/8", START, (5, 2))) == (0, 0)
    assert reasons(State(MONEY, dice=(5, 2)), "24/22 13/8", "13/11 13/8") == [
        "Back checkers aside, it leaves no shot, against 2 in 36."
    ]


def test_what_speaks_for_the_worse_play_is_no_reason():
    assert reasons(OPENING_31, "8/4", "8/5 6/5") == []
    assert compared(OPENING_31, "8/4", "8/5 6/5")[1].startswith("Wins: 55.0%")
    assert reasons(State(MONEY, dice=(3, 3)), "24/21(2) 13/10(2)", "24/21(2) 6/3(2)") == []


def test_a_reason_that_the_figures_deny_is_left_out():
    bolder = Figures(Chances(0.49, 0.24, 0, 0.15, 0), EVEN)
    assert compared(OPENING_31, "8/5 6/5", "8/4", bolder)[1:] == [
        "• It makes the 5-point.",
        "Gammons won: 24.0% against 14.0% (+10.0)",
        "That is worth more than the wins that it gives up (49.0% against 50.0%).",
    ]


@pytest.mark.parametrize(
    ("mover", "opponent", "dice", "best", "other", "said"),
    [
        ({13: 2, 9: 3, 8: 2, 7: 2, 6: 3}, {20: 1, 6: 14}, (4, 1), "9/5* 6/5", "13/9 13/12",
         ["It hits on the 5-point.", "It has the longer prime: 5 points in a row, against 4.",
          "It makes the 5-point."]),
        ({6: 2, 2: 1, 1: 1}, {3: 3}, (6, 1), "6/off 1/off", "6/off 2/1",
         ["It bears off 2 checkers, against 1."]),
        ({9: 1, 8: 1, 6: 5}, {3: 3}, (3, 2), "9/6 8/6", "6/3 6/4",
         ["It has more checkers home: 15, against 13."]),
        ({20: 1, 6: 8}, {8: 2, 2: 2}, (4, 1), "6/2 6/5", "20/15",
         ["It keeps contact, instead of racing from 43 pips behind."]),
    ],
)  # fmt: skip
def test_each_kind_of_game_has_its_reasons(mover, opponent, dice, best, other, said):
    assert reasons(State(MONEY, Position.of(mover, opponent), dice=dice), best, other) == said


@pytest.mark.parametrize(
    ("score", "cube", "won", "lost"),
    [((4, 4), 1, False, False), ((4, 1), 1, False, True), ((1, 3), 2, True, False)],
)
def test_gammons_are_left_out_where_they_do_not_count(score, cube, won, lost):
    state = replace(OPENING_31, score=score, cube=Cube(cube))
    text = "\n".join(compared(state, "8/5 6/5", "8/4"))
    assert ("Gammons won" in text, "Gammons lost" in text) == (won, lost)
    text = "\n".join(describe_cube(state, EVEN, None))
    assert ("gammons won" in text, "gammons lost" in text) == (won, lost)


@pytest.mark.parametrize(
    ("doubled", "wins", "equities", "words"),
    [
        (False, 0.7, None, "Roll: there is no double"),
        (False, 0.7, CubeEquities(0.5, 0.3), "No double: the opponent would take"),
        (False, 0.9, CubeEquities(1.2, 2.0), "Too good to double"),
        (False, 0.7, CubeEquities(0.7, 0.8), "the opponent should take"),
        (False, 0.8, CubeEquities(0.9, 1.3), "the opponent should drop"),
        (True, 0.23, CubeEquities(0.8, 0.9), "owning the cube, which make it a take"),
        (True, 0.3, CubeEquities(0.9, 1.3), "the gammons lost, which make it a drop"),
    ],
)
def test_each_cube_action_has_its_sentence(doubled, wins, equities, words):
    lines = describe_cube(State(MONEY, doubled=doubled), replace(EVEN, win=wins), equities)
    assert words in "\n".join(lines)


def test_a_cube_action_has_its_chances_equities_and_take_point(sage):
    state = State(MONEY, WINS_27, doubled=True)
    advice = on_cube(sage, state, None)
    assert describe_cube(state, advice.chances, advice.equities)[1:4] == [
        "Chances: wins 25.0%",
        "Equity for the taker: no double -0.500 · double and take -1.000 · double and drop -1.000",
        "Take point: 25.0% wins, and the taker has 25.0%.",
    ]


# By the Kazaross XG2 table: 1-away leads 2-away with 67.7%, 3-away with 75.1%, 4-away with 81.4%.
@pytest.mark.parametrize(
    ("score", "take_point"), [((3, 3), 0.323), ((3, 2), 0.249), ((3, 1), 0.186), ((3, 4), 0.5)]
)
def test_the_take_point_follows_the_score_and_counts_an_automatic_redouble(sage, score, take_point):
    equities, _ = sage.cube(State(Rules(5), score=score), 1)
    assert equities.take_point == pytest.approx(take_point, abs=0.003)


def test_the_benchmarks_check_passes_true_lines_and_fails_them_for_the_other_play(sage):
    from scripts.claims import holds

    made = move(OPENING_31, "8/4")
    advice = on_plays(sage, OPENING_31, parse_play("8/4", START, (3, 1)))
    mistake = Mistake(1, OPENING_31, made, made, 0).judged_anew(made, advice)
    figures = Figures(mistake.figures.made, mistake.figures.best)
    reverse = replace(mistake, made=mistake.best, best=made, loss=-mistake.loss, figures=figures)
    lines = explanation(mistake).splitlines()
    assert [holds(line, mistake) for line in lines] == [True] * 6
    assert [holds(line, reverse) for line in lines] == [False] * 6


@pytest.mark.parametrize(
    ("luck", "rolls", "verdict"),
    [
        (0, 0, "about average"),
        (1, 100, "about average"),
        (1, 25, "lucky"),
        (-2, 25, "very unlucky"),
    ],
)
def test_luck_is_judged_by_the_number_of_rolls(luck, rolls, verdict):
    assert Performance(Errors(), Errors(), luck, rolls).fortune == verdict
