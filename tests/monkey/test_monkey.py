"""`MONKEY_SEED=7 pytest -m marathon tests/monkey` tries other seeds."""

import os

import pytest

from tests.harness import patience, simulation
from tests.monkey.monkey import Monkey

FATES_OF_LINES = {"decisions made", "rolls played", "rolls burnt"}
FIRST_SEED = int(os.environ.get("MONKEY_SEED", "1"))


@pytest.fixture(autouse=True)
def _patient():
    with patience():
        yield


@pytest.fixture(autouse=True)
def _two_languages(tmp_path, monkeypatch):
    """Both read as English, but a public message in a player's own is logged as an error."""
    (tmp_path / "en_US.po").touch()
    monkeypatch.setattr("bot.language.CATALOGUES", tmp_path)


@pytest.mark.long
async def test_a_short_run(sim, error_log, tmp_path):
    monkey = Monkey(sim, FIRST_SEED, error_log, tmp_path)
    await monkey.upsets_not_yet_drawn()
    await monkey.team_match()
    await monkey.run(45)
    assert monkey.done["voted turns"]
    assert any(stored.match.results for stored in monkey.matches)
    await monkey.invariants.lines_add_up(monkey.matches)


@pytest.mark.marathon
@pytest.mark.both_databases
@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + 4))
async def test_a_long_run(database_url, error_log, tmp_path, seed):
    async with simulation(database_url, analysis_workers=seed % 2) as sim:
        monkey = Monkey(sim, seed, error_log, tmp_path)
        await monkey.run(1000, wild=seed % 4 in (0, 3))
        # A restore wipes what was seen on lines, so a late one leaves little to check.
        for _ in range(20):
            lines = await monkey.invariants.lines_add_up(monkey.matches)
            if set(lines) == FATES_OF_LINES:
                break
            for deed in (monkey.start_match, *[monkey.play_ahead, monkey.play_on] * 5):
                await deed()
    assert set(lines) == FATES_OF_LINES
    print(dict(monkey.done), [(stored.ending, stored.event_count) for stored in monkey.matches])
    assert all(monkey.done[deed] for deed in ("shut out", "ban", "restore", "voted turns"))
    assert monkey.done["daily"] or not seed % 2  # It needs the engine.
