"""What a refusal says of the board is true."""

import pickle
from collections import Counter
from itertools import permutations
from random import Random

import pytest

from bot.engine import PlayError, Position, legal_plays, parse_play
from bot.engine.dice import dice_to_play
from bot.engine.position import BAR, HOME, START
from bot.engine.refusals import PlayRefusal as Why

TWO_ON_BAR = Position.of({BAR: 2, 13: 5}, {6: 2})
BEARING_OFF = Position.of({6: 2, 2: 2}, {1: 2})


def refusal(text, position, dice):
    with pytest.raises(PlayError) as refused:
        parse_play(text, position, dice)
    return refused.value


@pytest.mark.parametrize(
    ("text", "position", "dice", "words"),
    [
        ("bar/14", TWO_ON_BAR, (6, 5), "the second must enter first"),
        ("bar/21", TWO_ON_BAR, (2, 2), "the second must enter first"),
        ("bar/22 13/12", TWO_ON_BAR, (3, 1), "the second must enter first"),
        ("bar/21(2)", Position.of({BAR: 3}, {6: 2}), (2, 2), "3 checkers on the bar: all must"),
        ("2/off 6/3", BEARING_OFF, (4, 2), "`6/3` can't be played with a 4 and a 2. Each die"),
        ("2/off 6/4", BEARING_OFF, (4, 2), "The 4 can't bear off from the 2-point"),
        ("6/off", Position.of({6: 1, 5: 1}, {22: 2, 23: 2}), (4, 3), "2-point and the 3-point"),
        ("24/20 13/8", START, (2, 2), "`13/8` can't be played with double 2s"),
    ],
)
def test_the_reason_is_the_one_that_holds(text, position, dice, words):
    assert words in str(refusal(text, position, dice))


def test_an_error_crosses_to_another_process_whole():
    error = refusal("24/19 6/5", START, (5, 1))
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.kind, copy.values) == (type(error), Why.BLOCKED, {"point": 19})
    assert str(copy) == copy.sentence() == "The 19-point is blocked: your opponent holds it."
    assert str(PlayError("Any text.")) == "Any text."


def scattered(random):
    highest = random.choice((4, 6, 8, 24, 24))
    own = Counter(random.choices(range(1, highest + 1), k=random.randint(1, 9)))
    own[BAR] = random.choice((0, 0, 0, 1, 2, 3)) if highest == 24 else 0
    free = [point for point in range(1, BAR) if not own[point]]
    held = random.sample(free[: random.choice((7, 24))], 7)
    return Position.of(own, {BAR - point: random.choice((1, 2, 2)) for point in held})


def near_miss(random, position, dice):
    legs = []
    for _ in range(random.choice((1, 1, 2, 2, 3))):
        start = random.choice([*position.checkers] * 4 + [random.randint(1, BAR)])
        pips = random.choice([*dice, *dice, sum(dice), 3 * dice[0], random.randint(1, 9)])
        legs.append((start, max(start - pips, 0)))
    return legs


def legs_in(text):
    named = text.replace("bar", "25").replace("off", "0")
    return [tuple(map(int, leg.split("/"))) for leg in named.split()]


def dice_fit(legs, dice):
    for order in set(permutations(dice_to_play(dice))):
        left, ends = list(order), []
        for at, end in legs:
            while at > end and left:
                at = max(at - left.pop(), 0)
            ends.append(at == end)
        if all(ends):
            return True
    return False


def is_true(error, legs, position, dice):
    said, own = error.values, Counter(position.checkers)
    legal = legal_plays(position, dice)
    leaving, arriving = (Counter(points) for points in zip(*legs, strict=True))
    after = own + arriving - leaving
    held = {point for point in range(1, BAR) if position.points[point] < -1}
    moves_on = any(start < BAR or BAR - end not in dice for start, end in legs)
    if "example" in said and parse_play(said["example"], position, dice) not in legal:
        return False
    match error.kind:
        case Why.NO_PLAY:
            return not legal
        case Why.TWO_WAYS:
            return len({parse_play(said[way], position, dice) for way in ("first", "second")}) == 2
        case Why.ENTER_FIRST:
            return own[BAR] and not leaving[BAR]
        case Why.ENTER_SECOND | Why.ENTER_ALL:
            two = error.kind is Why.ENTER_SECOND
            return after[BAR] and moves_on and own[BAR] == (2 if two else said["count"])
        case Why.NONE_ON_BAR | Why.NONE_ON_POINT | Why.FEWER_ON_BAR | Why.FEWER_ON_POINT:
            point = said["point"]
            return own[point] == said["count"] < leaving[point] - arriving[point]
        case Why.BLOCKED:
            return said["point"] in held & set(arriving)
        case Why.BLOCKED_ON_THE_WAY:
            ((start, end),) = legs_in(said["leg"])
            on_the_way = set(range(start, end, -dice[0]))
            return dice[0] == dice[1] and said["point"] in held & on_the_way
        case Why.BLOCKED_BOTH_WAYS:
            ((start, _),) = legs_in(said["leg"])
            return {said["point"], said["other"]} == {start - die for die in dice} <= held
        case Why.NOT_HOME:
            return arriving[0] and max(after) > HOME
        case Why.HIGHER_CHECKER:
            larger = said["die"] in dice and said["die"] > said["point"]
            return larger and after[said["higher"]] and said["higher"] > said["point"]
        case Why.PLAY_WHOLE_DOUBLE:
            return dice[0] == dice[1] and {len(play.steps) for play in legal} == {said["count"]}
        case Why.PLAY_BOTH:
            return len(legs) == 1 and {len(play.steps) for play in legal} == {2}
        case Why.PLAY_LARGER:
            played = {tuple(step.die for step in play.steps) for play in legal}
            return played == {(said["die"],)} == {(max(dice),)}
        case Why.NOT_THE_DICE | Why.NOT_THE_DOUBLE:
            blamed = legs_in(said["legs"])
            each = not any(dice_fit([leg], dice) for leg in blamed)
            return each or (blamed == legs and not dice_fit(legs, dice))
    return False


def test_what_a_refusal_states_about_the_board_is_true():
    random, met = Random(2), set()
    for _ in range(12_000):
        position, dice = scattered(random), (random.randint(1, 6), random.randint(1, 6))
        legs = near_miss(random, position, dice)
        try:
            parse_play(" ".join(f"{start}/{end}" for start, end in legs), position, dice)
        except PlayError as error:
            met.add(error.kind)
            verdict = is_true(error, legs, position, dice)
            assert verdict, (position.id, dice, legs, str(error))  # noqa: PT017
    not_of_the_board = {Why.NOTHING_TYPED, Why.UNREADABLE, Why.DEAD_END, Why.NO_SUCH_POINT}
    assert met == set(Why) - not_of_the_board - {Why.BACKWARDS, Why.FROM_OTHER_SIDE}
