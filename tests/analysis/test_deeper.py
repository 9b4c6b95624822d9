import asyncio
import os
import signal
import sys
from dataclasses import replace

import pytest

from bot.analysis import deeper, rollout
from bot.analysis.advice import Chances, CubeEquities
from bot.analysis.quota import BusyError
from bot.analysis.refusals import AnalysisError
from bot.analysis.rollout import Rollout
from bot.engine import Position
from bot.engine.events import Kind
from bot.engine.game import Cube, State
from bot.engine.rules import Rules, Variant
from bot.study.words.deeper import findings, progress
from scripts import gnubg_rollouts
from tests.analysis.positions import CLOSED_OUT, HOLDING_GAME, MONEY, OPENING_31, WINS_19, WINS_27
from tests.analysis.test_workers import alive, doubles

EVEN = Chances(0.5, 0, 0, 0, 0)
SESSION, TAVLA = Variant.MONEY.rules(0), Variant.TAVLA.rules(5)
LAST_ROLL = State(MONEY, Position.of({5: 1, 2: 1}, {1: 1}), dice=(5, 2))


def told(found):
    return "\n".join(line for lines in findings(found) for line in lines)


def two_plays(*rounds):
    """Each round has the opponent's equities after each play: no double, and a take."""
    batches = [[(CubeEquities(*each), EVEN) for each in one] for one in rounds]
    return rollout.of_plays(OPENING_31, OPENING_31.plays[:2], batches)


def test_luck_that_both_plays_share_is_no_part_of_the_margin():
    found = two_plays(*([(luck + 0.01, -1), (luck, -1)] for luck in (-0.2, 0, 0.2)))
    (gap,) = found.gaps
    assert (gap.best, found.trials) == (OPENING_31.plays[1], 108)
    assert (gap.loss, gap.margin) == pytest.approx((0.01, 0))
    assert f"{gap.best} is best" in told(found)


def test_plays_within_the_margin_cannot_be_told_apart():
    found = two_plays(*([(0, -1), (loss, -1)] for loss in (0, 0.01, 0.02)))
    assert found.gaps[0].margin == pytest.approx(4.303 * 0.01 / 3**0.5, rel=0.003)
    assert "cannot tell these plays apart" in told(found)
    assert "loses 0.010 ± 0.025" in told(found)


def test_the_opponent_doubles_by_all_the_trials_and_not_by_each_batch():
    found = two_plays([(0.6, 0.8), (0.65, 0)], [(0.6, 0.2), (0.65, 0)])
    assert [one.equity for one in found.advice.plays] == pytest.approx([-0.6, -0.65])


def test_a_cube_action_has_a_margin_for_the_double_and_one_for_the_answer():
    state = State(MONEY, HOLDING_GAME)
    batches = [(CubeEquities(take - 0.2, take), EVEN) for take in (0.96, 0.98, 1.0)]
    found = rollout.of_cube(state, batches)
    assert found.advice.best is Kind.DOUBLE
    assert findings(found)[0] == [
        "The rollout cannot tell a take from a drop.",
        "Not doubling loses 0.200 ± 0.000.",
        "Dropping loses 0.020 ± 0.050.",
    ]
    assert rollout.of_cube(replace(state, doubled=True), batches).gaps == found.gaps[1:]


@pytest.mark.parametrize(
    "state",
    [
        State(SESSION, CLOSED_OUT),
        State(SESSION, CLOSED_OUT, cube=Cube(64, 0)),
        State(SESSION, Position.of({6: 3, 5: 2}, {3: 2, 2: 2, 1: 2})),
        State(TAVLA, CLOSED_OUT, score=(1, 3)),
        State(Rules(7), CLOSED_OUT, turn=1, score=(4, 2), cube=Cube(2, 1)),
        State(Rules(5), CLOSED_OUT, score=(3, 4), crawford=True),
    ],
    ids=["jacoby", "cube at its limit", "beaver", "tavla", "redouble", "crawford"],
)
def test_trials_are_played_by_the_rules_that_a_search_uses(sage, state):
    (rolled, chances), (searched, expected) = sage.roll_out(state, 0), sage.cube(state, 2)
    assert chances.win == pytest.approx(expected.win, abs=0.02)
    assert rolled.no_double == pytest.approx(searched.no_double, abs=0.08)
    if state.may_double:
        assert rolled.answers == pytest.approx(searched.answers, rel=0.05)


async def test_a_last_roll_comes_out_exactly_with_progress_and_leaves_no_process(analyst):
    seen = []
    found = await analyst.deeper(LAST_ROLL, 1, seen.append)
    assert [(str(one.play), one.equity) for one in found.advice.plays] == [
        ("5/off 2/off", 1),
        ("5/off", -1),
    ]
    assert (found.share, found.trials, found.stopped, analyst.pids) == (1, 1296, False, [])
    assert (progress(seen[0]), findings(seen[0])) == ("Waiting for the engine…", [])
    assert [one.share for one in seen] == sorted(one.share for one in seen)
    assert progress(seen[-1]) == "Rolling out… 99%"


async def test_stopping_keeps_the_trials_so_far(analyst):
    def stop_at_108(found):
        if found.trials >= 108:
            assert analyst.stop_deeper(1)

    found = await analyst.deeper(State(MONEY, WINS_27, doubled=True), 1, stop_at_108)
    assert (found.stopped, found.trials) == (True, 108)
    assert "cannot tell a take from a drop" in told(found)
    assert "stopped early" in told(found)
    assert not analyst.stop_deeper(1)


@pytest.mark.skipif(sys.platform == "win32", reason="uses Unix signals")
async def test_rollouts_that_are_stuck_hold_up_nobody_and_have_a_quota(analyst):
    tasks = [asyncio.create_task(analyst.deeper(OPENING_31, user)) for user in range(4)]
    while not analyst.pids:  # noqa: ASYNC110 - nothing tells of it
        await asyncio.sleep(0.01)
    (stuck,) = analyst.pids
    os.kill(stuck, signal.SIGSTOP)
    assert await doubles(analyst)
    assert (await analyst.advise(State(MONEY, WINS_19), user=0)).best is Kind.DOUBLE
    for user, words in ((0, "already have a rollout"), (4, "busy with other rollouts")):
        with pytest.raises(BusyError, match=words):
            await analyst.deeper(OPENING_31, user)
    for user in (1, 0):
        analyst.stop_deeper(user)
        assert await tasks[user] == Rollout(OPENING_31, stopped=True)
    assert "before it had enough trials" in told(tasks[0].result())
    assert not alive(stuck)
    await analyst.close()
    for task in tasks[2:]:
        with pytest.raises(AnalysisError, match="shut down"):
            await task


@pytest.mark.skipif(sys.platform == "win32", reason="uses Unix signals")
async def test_a_search_that_outlasts_the_time_is_ended_and_not_tried_again(
    analyst, monkeypatch, caplog
):
    monkeypatch.setattr(deeper, "MOST_SECONDS", 0)
    assert "takes the engine too long" in told(await analyst.deeper(OPENING_31, 1))
    assert (analyst.pids, caplog.records) == ([], [])


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (State(MONEY, WINS_27, dice=(6, 6)), "no choice"),
        (State(MONEY, CLOSED_OUT.turned(), dice=(6, 5)), "no choice"),
        (State(TAVLA), "no double is allowed"),
        (State(MONEY, cube=Cube(2, 1)), "no double is allowed"),
        (State(Rules(31)), "up to 25 points"),
    ],
)
async def test_what_has_nothing_to_compare_is_refused(analyst, state, words):
    with pytest.raises(AnalysisError, match=words):
        await analyst.deeper(state, 1)


class TimedPool:
    """Answers as if each batch took so many seconds."""

    def __init__(self, seconds):
        self.seconds, self.spent = seconds, 1.0

    async def run(self, urgency, task, state, _):
        if state.dice:
            return state.plays[:4], self.spent
        self.spent += self.seconds
        return (CubeEquities(0, 0), EVEN), self.seconds


@pytest.mark.parametrize(("seconds", "plays", "trials"), [(0.5, 4, 216), (1, 3, 144), (3, 2, 72)])
async def test_a_slow_machine_rolls_out_less_in_the_same_time(seconds, plays, trials):
    pool, seen = TimedPool(seconds), []
    await deeper.play_rounds(pool, OPENING_31, seen.append)
    assert (len(seen[-1].advice.plays), seen[-1].trials) == (plays, trials)
    assert pool.spent <= deeper.SECONDS


@pytest.mark.long
def test_the_benchmarks_judge_gives_each_choice_from_the_side_of_whoever_makes_it():
    state = State(Rules(7), WINS_19, turn=1)
    plays = replace(state, position=LAST_ROLL.position, dice=(5, 2))
    for asked, worth in (
        (state, {Kind.ROLL: 2 / 36, Kind.DOUBLE: 4 / 36}),
        (replace(state, doubled=True), {Kind.DROP: -1, Kind.TAKE: -4 / 36}),
        (plays, {play: -1 if play.after.checkers else 1 for play in plays.plays}),
    ):
        found = gnubg_rollouts.equities(asked, list(worth), seed=1)
        assert found == pytest.approx(list(worth.values()), abs=0.01)
