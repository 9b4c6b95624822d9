"""Match files as a dozen programs and sites wrote them."""

import pytest

from bot.formats.mat import read_mat, write_mat
from bot.formats.mat.plays import after
from tests.data import cases, data_path


def summary(game):
    state = game.start
    for event in game.events:
        state = after(state, event)
    return {
        "winner": state.result and state.result.winner,
        "points": state.result and state.result.points,
        "plays": sum(bool(event.steps) for event in game.events),
    }


def test_every_sample_reads_as_expected():
    for expected in cases("mat/expected.jsonl"):
        name = expected["file"]
        match = read_mat(data_path(f"mat/{name}").read_bytes())
        assert list(match.players) == expected["players"], name
        assert match.rules.length == expected["length"], name
        stood = {note.game: note.line for note in match.notes if "not a legal" in str(note)}
        assert bool(match.faults or stood) == (expected["kind"] == "damaged"), name
        faults = {fault.game: fault.line for fault in match.faults}
        for number, (game, facts) in enumerate(zip(match.games, expected["games"], strict=True), 1):
            if number in stood:  # The sample's facts end at that play, and we read on.
                assert stood[number] == facts["fault_line"], (name, number)
                continue
            found = summary(game) | {"fault_line": faults.get(number)}
            asserted = {"fault_line": None} | {k: v for k, v in facts.items() if v is not None}
            assert {key: found[key] for key in asserted} == asserted, (name, number)


@pytest.mark.long
def test_every_sample_converts_to_a_text_that_converts_to_itself():
    for case in cases("mat/expected.jsonl"):
        text = write_mat(read_mat(data_path(f"mat/{case['file']}").read_bytes()))
        again = read_mat(text.encode())
        assert (again.faults, write_mat(again)) == ((), text), case["file"]
