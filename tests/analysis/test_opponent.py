from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, pairwise

import pytest

from bot.analysis.levels import Level
from bot.analysis.opponent import accepts, certain_loss, decide
from bot.analysis.search import at_a_glance
from bot.engine import Position, legal_plays
from bot.engine.dice import ROLLS
from bot.engine.events import Event, Kind, Win
from bot.engine.game import Cube, State
from bot.engine.match import Offer
from bot.engine.race import most_rolls
from bot.engine.rules import Rules
from tests.analysis.positions import CLOSED_OUT, MONEY, OPENING_31, WINS_19, WINS_34, move


def best(sage, state):
    return decide(sage, state, Level.WORLD_CLASS, seed=0)


def test_it_makes_its_five_point_with_an_opening_three_one(sage):
    after = OPENING_31.apply(best(sage, OPENING_31))
    assert after == OPENING_31.apply(move(OPENING_31, "8/5 6/5"))


def test_each_level_gives_away_less_than_the_one_below(sage):
    lost = dict.fromkeys((Level.BEGINNER, Level.INTERMEDIATE, Level.EXPERT), 0.0)
    for seed, dice in enumerate(ROLLS * 5):
        state = State(MONEY, dice=dice)
        losses = {each.play.steps: each.loss for each in at_a_glance(sage, state)}
        for level in lost:
            lost[level] += losses[decide(sage, state, level, seed).steps]
    assert all(weaker > 1.2 * stronger > 0 for weaker, stronger in pairwise(lost.values()))


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_its_last_checkers_off(sage, level):
    state = State(MONEY, Position.of({4: 1, 1: 1}, {6: 5}), dice=(4, 1))
    assert all(state.apply(decide(sage, state, level, seed)).result for seed in range(10))


def test_a_roll_that_cannot_be_played_is_a_move_without_steps(sage):
    state = State(MONEY, CLOSED_OUT.turned(), turn=1, dice=(6, 2))
    assert best(sage, state) == Event(Kind.MOVE, 1)


@pytest.mark.parametrize(
    ("state", "kind"),
    [
        (State(MONEY), Kind.ROLL),
        (State(MONEY, WINS_19), Kind.DOUBLE),
        (State(MONEY, WINS_19, doubled=True), Kind.TAKE),
        (State(MONEY, WINS_34, turn=1, doubled=True), Kind.DROP),
        (State(MONEY, CLOSED_OUT), Kind.ROLL),
        (State(Rules(0, jacoby=True), CLOSED_OUT), Kind.DOUBLE),
        # After the Crawford game the trailer doubles at once, and has nothing to lose by a take.
        (State(Rules(5), score=(1, 4)), Kind.DOUBLE),
        (State(Rules(5), WINS_34, score=(4, 3), doubled=True), Kind.TAKE),
        (State(Rules(0, beavers=True), doubled=True), Kind.BEAVER),
    ],
)
def test_it_handles_the_cube_by_the_position_and_the_score(sage, state, kind):
    assert best(sage, state) == Event(kind, state.decider)


@pytest.mark.parametrize(
    "state",
    [
        State(Rules(7), CLOSED_OUT),
        State(Rules(7), CLOSED_OUT, dice=(2, 1)),
        State(Rules(7), CLOSED_OUT.turned(), turn=1),
    ],
    ids=["on roll", "having rolled", "off turn"],
)
def test_it_plays_on_for_a_gammon_unless_that_is_offered_or_worthless(sage, state):
    assert not accepts(sage, state, Offer(1, Win.SINGLE))
    assert accepts(sage, state, Offer(1, Win.BACKGAMMON))
    assert accepts(sage, replace(state, score=(6, 0)), Offer(1, Win.SINGLE))


GAMMONED = Position.of({18: 2, 6: 13}, {1: 2})


@pytest.mark.parametrize(
    ("state", "win"),
    [
        (State(MONEY, Position.of({6: 5}, {1: 2})), Win.SINGLE),
        (State(MONEY, Position.of({6: 4}, {1: 2})), None),
        (State(MONEY, GAMMONED), Win.GAMMON),
        (State(MONEY, Position.of({22: 5, 6: 10}, {1: 2})), Win.BACKGAMMON),
        (State(Rules(0, jacoby=True), GAMMONED), Win.SINGLE),
        (State(Rules(0, jacoby=True), GAMMONED, cube=Cube(2, 0)), Win.GAMMON),
        # The gammon can still be saved, which matters unless the match is lost anyway.
        (State(Rules(5), Position.of({8: 1, 6: 14}, {1: 2})), None),
        (State(Rules(5), Position.of({8: 1, 6: 14}, {1: 2}), score=(0, 4)), Win.SINGLE),
        (State(MONEY, Position.of({24: 1, 6: 9}, {2: 1})), None),
    ],
)
def test_it_resigns_only_a_certain_result(state, win):
    assert certain_loss(state) is win


def test_no_dice_and_no_play_take_longer_than_the_bound_on_rolls():
    @cache
    def slowest(position):
        plays = (play for dice in ROLLS for play in legal_plays(position, dice))
        return 1 + max(slowest(play.after) for play in plays) if position.pips else 0

    for points in combinations_with_replacement(range(8), 4):
        position = Position.of({point: points.count(point) for point in points if point}, {})
        assert slowest(position) <= most_rolls(position)
