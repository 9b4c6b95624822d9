from dataclasses import replace

import pytest

from bot.analysis.advice import Severity
from bot.analysis.judge import judge, moments_of
from bot.analysis.levels import Depth
from bot.analysis.rating import Errors, band
from bot.analysis.refusals import AnalysisError
from bot.analysis.report import Report
from bot.core.database.documents import from_json, to_json
from bot.engine import Position
from bot.engine.events import Event, Kind, Win
from bot.engine.game import Cube, State
from bot.engine.record import GameRecord
from bot.engine.rules import Rules
from tests.analysis.positions import CLOSED_OUT, MONEY, OPENING_31, WINS_27, WINS_34, game


@pytest.fixture
def report(sage):
    def report(*games, depth=Depth.QUICK):
        return Report.of(depth, [(each, judge(sage, *each, depth)) for each in moments_of(games)])

    return report


# Seat 0 plays a poor 3-1 and then doubles from behind. Seat 1 plays well, but drops.
FOLLIES = game(OPENING_31, "6/3 6/5", (6, 1), "13/7 8/7", Kind.DOUBLE, Kind.DROP)


@pytest.mark.parametrize("depth", Depth)
def test_mistakes_come_worst_first_with_the_best_action(report, depth):
    found = report(FOLLIES, depth=depth)
    assert [(each.seat, each.made.kind, each.best.kind) for each in found.mistakes] == [
        (1, Kind.DROP, Kind.TAKE),
        (0, Kind.MOVE, Kind.MOVE),
        (0, Kind.DOUBLE, Kind.ROLL),
    ]
    slip = found.mistakes[1]
    assert (slip.game, slip.state, slip.severity) == (1, OPENING_31, Severity.BLUNDER)
    assert [str(play) for play in slip.plays] == ["6/5 6/3", "8/5 6/5"]
    left, right = found.players
    assert left.checker == Errors(slip.loss, 1)
    assert left.pr == pytest.approx(500 * (slip.loss + found.mistakes[2].loss) / 2)
    assert right.checker.decisions == 1
    assert right.checker.lost < 0.03


def test_the_graph_runs_from_the_score_before_to_the_score_after(report):
    last = game(State(Rules(5), WINS_34, turn=1, score=(1, 4), crawford=True), (6, 1), "4/off")
    found = report(FOLLIES, last)
    assert found.game_starts == (0, 4)
    # The match equity table has 57.7% for 4-away 5-away, and 18.6% for 4-away at Crawford.
    assert found.chances[0] == 0.5
    assert found.chances[3:] == pytest.approx((0.577, 0.186, 0), abs=0.001)


def test_money_play_graphs_the_game_and_luck_is_against_the_mean_roll(report):
    found = report(game(State(MONEY, WINS_27, cube=Cube(2, 1)), (2, 1), "6/3", (2, 1), "1/off"))
    assert found.chances == (0.5, 0, 0)
    assert [player.luck for player in found.players] == pytest.approx([-1.5, 0], abs=1e-3)
    assert found.players[0].pr is None


def test_a_play_that_cannot_matter_and_an_obvious_no_double_do_not_count(report):
    won = State(MONEY, Position.of({6: 1, 5: 1, 2: 1}, {6: 14}), dice=(2, 1), cube=Cube(2, 1))
    assert report(game(won, "6/3")).players[0].errors.decisions == 0
    assert report(game(State(MONEY), (2, 1))).players[0].errors.decisions == 0


def test_cashing_a_likely_gammon_is_a_mistake_except_under_the_jacoby_rule(report):
    assert report(game(State(MONEY, CLOSED_OUT), Kind.DOUBLE)).mistakes[0].loss > 0.5
    assert not report(game(State(Rules(0, jacoby=True), CLOSED_OUT), Kind.DOUBLE)).mistakes


def test_a_missed_double_is_kept_without_the_roll_that_followed(report):
    (missed,) = report(game(State(MONEY, WINS_27), (6, 6))).mistakes
    assert (missed.made, missed.best) == (Event(Kind.ROLL), Event(Kind.DOUBLE))


def test_a_beaver_is_right_against_a_wild_double_and_costly_against_a_good_one(report):
    rules = Rules(0, beavers=True)
    wild = report(game(State(rules), Kind.DOUBLE, Kind.BEAVER))
    assert wild.players[1].cube == Errors(0, 1)
    good = report(game(State(rules, WINS_34), Kind.DOUBLE, Kind.BEAVER))
    assert good.players[1].cube.lost == pytest.approx(4 * 32 / 36 - 1, abs=1e-3)


def test_doubling_a_dead_cube_is_a_mistake(report):
    found = report(game(State(Rules(5), score=(4, 1)), Kind.DOUBLE, Kind.TAKE))
    (mistake,) = found.mistakes
    assert (mistake.seat, mistake.best.kind) == (0, Kind.ROLL)


def test_a_set_position_and_a_resignation_are_graphed_but_not_judged(report):
    jump = Event(Kind.SET_POSITION, position=CLOSED_OUT.turned())
    resign = Event(Kind.RESIGN, 1, win=Win.GAMMON)
    found = report(game(State(MONEY, dice=(3, 1)), jump, resign))
    assert found.chances == pytest.approx((0.5, 0.95, 1), abs=0.04)
    assert found.players[0].errors.decisions == 0
    assert found.players[0].rolls == 1


def test_a_report_reads_back_as_it_was_written(report):
    found = report(game(replace(OPENING_31, cube=Cube(2, 1), score=(1, 2)), "6/3 6/5"), FOLLIES)
    assert from_json(Report, to_json(found)) == found


def test_ratings_pool_by_their_decisions():
    pooled = Errors(0.1, 10) + Errors(2.7, 90)
    assert pooled.pr == pytest.approx(14)
    assert [band(pr) for pr in (0, 14, 31)] == ["world champion", "intermediate", "novice"]


@pytest.mark.parametrize(
    ("games", "words"),
    [
        ([], "no game"),
        ([FOLLIES] * 2000, "too long"),
        ([GameRecord(State(Rules(33)), ())], "up to 25 points"),
    ],
)
async def test_a_record_that_cannot_be_analysed_is_refused_at_once(analyst, games, words):
    with pytest.raises(AnalysisError, match=words):
        await analyst.analyse(games, Depth.QUICK, user=1)
    assert analyst.pids == []
