"""The computer and the coach go by the rules of the variant."""

from dataclasses import replace
from statistics import fmean

import pytest

from bot.analysis import cubeless, hints, opponent
from bot.analysis.advice import Chances, Figures
from bot.analysis.judge import judge, judge_decision, moments_of
from bot.analysis.levels import Depth, Level
from bot.analysis.opponent import certain_loss
from bot.analysis.report import Report
from bot.analysis.search import at_a_glance
from bot.engine import Position
from bot.engine.dice import ROLLS, ways
from bot.engine.events import Event, Kind, Win
from bot.engine.game import Cube, State
from bot.engine.match import Offer
from bot.engine.rules import Rules, Variant
from bot.study.posts.report import explanation
from bot.study.words.explanations import compare_plays, describe_cube
from tests.analysis.positions import CLOSED_OUT, HOLDING_GAME, WINS_19, WINS_27, game
from tests.formats.test_variants import played

TAVLA, MONEY = Variant.TAVLA.rules(5), Variant.MONEY.rules(0)
# The player on roll bears off, and the other has a checker in that home board.
BACKGAMMON = Position.of({1: 1}, {22: 1, 6: 14})
WINS_10 = Position.of({4: 1, 5: 1}, {1: 1})
"""Ten rolls of 36 win."""


@pytest.mark.parametrize(
    ("score", "chance"),
    # At 2-away the trailer needs a gammon, or two games.
    [((4, 4), 0.5), ((3, 4), 0.275 / 2 + 0.725 / 4), ((0, 0), 0.5), ((2, 4), 0.1843)],
)
def test_tavla_has_the_match_equities_of_play_without_a_cube(sage, score, chance):
    assert sage.score_chance(State(TAVLA, score=score)) == pytest.approx(chance, abs=1e-4)


def test_the_tables_share_of_gammons_is_the_engines(sage):
    start = sage.before_roll(State(Variant.TAVLA.rules(0)), 2).chances
    gammons = start.win_gammon + start.lose_gammon
    assert cubeless.match_chance(2, 1) == pytest.approx((1 + gammons) / 4, abs=0.002)


@pytest.mark.parametrize("plies", [1, 2, 3])
def test_a_backgammon_is_a_gammon_in_tavla(sage, plies):
    state = State(TAVLA, BACKGAMMON)
    chance = sage.match_chance(state, sage.before_roll(state, plies).equity)
    assert chance == pytest.approx(sage.score_chance(State(TAVLA, score=(2, 0))), abs=0.002)


@pytest.mark.parametrize("state", [State(TAVLA), State(MONEY, cube=Cube(64, 0))])
def test_nobody_cashes_without_a_cube_to_turn(sage, state):
    position = Position.of({3: 1, 2: 1}, {1: 1})  # 25 rolls win.
    equity = sage.before_roll(replace(state, position=position), 2).equity
    assert equity == pytest.approx(2 * 25 / 36 - 1, abs=1e-3)


@pytest.mark.parametrize("score", [(0, 0), (3, 1), (2, 4), (4, 3)])
def test_a_search_of_tavla_finds_the_plays_that_its_own_prices_would(sage, score):
    state = State(TAVLA, HOLDING_GAME, turn=1, score=score)
    best = [at_a_glance(sage, replace(state, dice=dice))[0].equity for dice in ROLLS]
    exact = fmean(best, [ways(dice) for dice in ROLLS])
    assert sage.before_roll(state, 2).equity == pytest.approx(exact, abs=0.002)


def test_tavla_is_explained_without_cube_or_backgammons(sage):
    state = State(TAVLA, HOLDING_GAME)
    advice = hints.on_cube(sage, state, None)
    assert "double" not in " ".join(describe_cube(state, advice.chances, advice.equities))
    figures = Figures(Chances(0.6, 0.3, 0.1, 0.1, 0), Chances(0.5, 0.3, 0, 0.1, 0.1))
    for rules, told in ((TAVLA, False), (Rules(5), True)):
        rolled = replace(state, rules=rules, dice=(6, 5))
        lines = compare_plays(rolled, *rolled.plays[:2], figures)
        assert ("Backgammons" in " ".join(lines)) == told


def test_the_first_roll_of_nackgammon_is_measured_against_those_that_can_open(sage):
    start = State.set_up(Variant.NACKGAMMON.rules(5))
    lucks = [
        judge(sage, replace(start, dice=dice), Event(Kind.OPEN), Depth.QUICK).luck
        for dice in ROLLS
        if dice[0] != dice[1]
    ]
    assert fmean(lucks) == pytest.approx(0, abs=1e-6)
    assert max(lucks) > 0.03


@pytest.mark.parametrize(
    ("rules", "position", "cube", "answer"),
    [
        (MONEY, WINS_10, Cube(), Kind.BEAVER),
        (MONEY, WINS_10, Cube(16, 0), Kind.BEAVER),
        (MONEY, WINS_10, Cube(32, 0), Kind.TAKE),
        (Rules(0), WINS_10, Cube(), Kind.TAKE),
        (MONEY, WINS_19, Cube(), Kind.TAKE),
        (MONEY, CLOSED_OUT, Cube(), Kind.DROP),
    ],
)
def test_the_computer_beavers_when_it_is_right_and_allowed(sage, rules, position, cube, answer):
    state = State(rules, position, cube=cube, doubled=True)
    assert opponent.decide(sage, state, Level.WORLD_CLASS, 0) == Event(answer, 1)


def test_a_weaker_level_misjudges_the_beaver_with_the_take(sage):
    state = State(MONEY, WINS_19, doubled=True)
    answers = [opponent.decide(sage, state, Level.BEGINNER, seed).kind for seed in range(30)]
    assert answers.count(Kind.TAKE) > answers.count(Kind.BEAVER) > 0


@pytest.mark.parametrize(
    ("position", "answer", "losses"),
    [
        (WINS_10, Kind.TAKE, (3 * 16 / 36, 2 * 16 / 36)),
        (WINS_10, Kind.BEAVER, (3 * 16 / 36, 0)),
        (WINS_27, Kind.BEAVER, (0, 1)),
    ],
)
def test_doubles_and_answers_are_judged_with_beavers(sage, position, answer, losses):
    moments = game(State(MONEY, position), Kind.DOUBLE, answer).moments()
    found = [judge(sage, state, event, Depth.DEEP).loss for state, event in moments]
    assert found == pytest.approx(losses, abs=0.002)


def test_a_beaver_is_explained_to_both_sides(sage):
    def lines(state):
        advice = hints.on_cube(sage, state, None)
        return describe_cube(state, advice.chances, advice.equities)

    doubler, taker = (lines(State(MONEY, WINS_10, doubled=doubled)) for doubled in (False, True))
    assert doubler[0] == "No double: the opponent would beaver."
    assert doubler[3].replace("−", "-") == "After a double and a beaver: -1.778"
    assert taker[0].startswith("Beaver:")
    assert taker[3] == "After a double and a beaver: +1.778"


def test_by_the_jacoby_rule_nothing_is_too_good_until_the_cube_is_turned(sage):
    state = State(MONEY, CLOSED_OUT)
    for cube, action, enough in ((Cube(), Kind.DOUBLE, True), (Cube(2, 0), Kind.ROLL, False)):
        state = replace(state, cube=cube)
        assert opponent.decide(sage, state, Level.WORLD_CLASS, 0).kind is action
        assert opponent.accepts(sage, state, Offer(1, Win.SINGLE)) == enough


def test_a_gammon_is_all_that_tavla_asks_of_a_resignation(sage):
    assert opponent.accepts(sage, State(TAVLA, BACKGAMMON), Offer(1, Win.GAMMON))
    assert not opponent.accepts(sage, State(TAVLA, BACKGAMMON), Offer(1, Win.SINGLE))
    assert not opponent.accepts(sage, State(Rules(5), BACKGAMMON), Offer(1, Win.GAMMON))


@pytest.mark.parametrize(
    ("rules", "win"), [(Rules(5), Win.BACKGAMMON), (TAVLA, Win.GAMMON), (MONEY, Win.SINGLE)]
)
def test_the_computer_resigns_no_more_than_counts(rules, win):
    assert certain_loss(State(rules, Position.of({22: 5, 6: 10}, {1: 1}))) is win


@pytest.mark.long
@pytest.mark.parametrize("variant", [Variant.TAVLA, Variant.NACKGAMMON, Variant.MONEY])
def test_all_that_is_said_of_random_play_is_true(sage, variant):
    from scripts.claims import holds

    said = []
    for seed in range(3):
        moments = moments_of(played(variant, seed, impatience=0.03).games)
        judged = [(moment, judge_decision(sage, *moment, Depth.QUICK)) for moment in moments]
        for mistake in Report.of(Depth.QUICK, judged).mistakes:
            said += [(line, mistake) for line in explanation(mistake).splitlines()]
    assert len(said) > 200
    assert [line for line, mistake in said if not holds(line, mistake)] == []
    assert any("beaver" in line for line, _ in said) == (variant is Variant.MONEY)
