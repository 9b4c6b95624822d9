import pytest

from bot.engine import Position, legal_plays
from bot.engine.draft import Draft, step_graph
from bot.engine.plays import Step, moved
from bot.engine.position import START

SCATTERED = Position.of(dict.fromkeys(range(9, 24), 1), {24: 15})


def plays_in(graph, index=-1):
    if not graph[index].steps:
        yield ()
    for start, die, following in graph[index].steps:
        yield from ((Step(start, die), *rest) for rest in plays_in(graph, following))


@pytest.mark.parametrize(
    ("position", "dice"),
    [
        (START, (6, 5)),
        (START, (2, 2)),
        (Position.of({25: 2, 6: 5}, {6: 2, 4: 1, 20: 1}), (4, 4)),
        (Position.of({25: 1, 13: 2}, {6: 2, 4: 1, 18: 2}), (6, 4)),
        # Either die can be played but not both, so it must be the six.
        (Position.of({24: 1}, {12: 2}), (6, 5)),
        (Position.of({6: 1}, {1: 1}), (6, 1)),
        (Position.of({5: 1, 3: 1, 1: 2}, {23: 1}), (3, 3)),
    ],
)
def test_its_ways_lead_to_the_legal_plays_and_to_no_others(position, dice):
    ways = list(plays_in(step_graph(position, dice)))
    assert {moved(position, way) for way in ways} == {p.after for p in legal_plays(position, dice)}
    assert all(Draft(position, dice, (way,)).play.after == moved(position, way) for way in ways)


def test_a_node_is_forced_once_one_result_is_left():
    graph = step_graph(START, (6, 5))
    assert not graph[-1].forced
    graph = step_graph(Position.of({13: 1}, {1: 1}), (6, 5))
    assert graph[-1].forced
    assert len(graph[-1].steps) == 2


def test_the_widest_roll_stays_small():
    assert len(legal_plays(SCATTERED, (1, 1))) > 1500
    assert len(step_graph(SCATTERED, (1, 1))) < 700
