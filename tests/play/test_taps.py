import pytest

from bot.engine import Position, legal_plays
from bot.engine.draft import Draft
from bot.engine.position import START
from bot.play.posts.taps import draft_rows
from tests.data import cases
from tests.tapping import shortest_taps, step_buttons


def taps_for(position, dice):
    return {str(play): taps for play, taps in shortest_taps(position, dice).items()}


@pytest.mark.parametrize("every", [7, pytest.param(1, marks=pytest.mark.long)])
def test_the_buttons_reach_exactly_the_legal_plays(every):
    for case in cases("legal-plays.jsonl.gz")[::every]:
        position, dice = Position.from_id(case["position"]), tuple(case["dice"])
        if case["plays"]:
            reached = {play.result.id for play in shortest_taps(position, dice)}
            assert reached == set(case["plays"].values()), case


def test_shortcuts_make_a_point_run_a_checker_and_move_a_pair():
    assert taps_for(START, (3, 1))["8/5 6/5"] == ["8/5 6/5"]
    assert taps_for(START, (6, 4))["24/14"] == ["24/14"]
    assert taps_for(START, (1, 1))["8/7(2) 6/5(2)"] == ["8/7(2)", "6/5(2)"]


def test_the_only_way_to_finish_is_filled_in_and_undone_with_its_tap():
    draft = Draft(Position.of({5: 1, 4: 1}, {1: 1}), (6, 4))
    after = {labels[0]: after for labels, after in step_buttons(draft)}
    assert {label: str(one.play) for label, one in after.items()} == {
        "5/off": "5/off 4/off",
        "5/1": "5/1 4/off",
        "4/off": "5/off 4/off",
    }
    assert after["5/1"].undo().steps == ()


def test_a_shortcut_never_shares_the_label_of_a_step():
    labels = [
        labels for labels, _ in step_buttons(Draft(Position.of({5: 2, 2: 1}, {1: 1}), (5, 2)))
    ]
    assert ["5/off"] in labels
    assert len({label for [label] in labels}) == len(labels)


def test_more_than_20_steps_get_a_second_page():
    spread = Position.of(dict.fromkeys(range(10, 25), 1), {24: 2})
    draft = Draft(spread, (2, 1))
    assert len(draft.next_steps) == 30
    assert [len(row) for row in draft_rows(draft, "", ())] == [3, 5, 5, 5, 5]
    assert len({labels[-1] for labels, after in step_buttons(draft) if len(after.steps) == 1}) == 30
    assert set(shortest_taps(spread, (2, 1))) == set(legal_plays(spread, (2, 1)))
