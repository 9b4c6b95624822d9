import asyncio
import shutil

import pytest

from tests.harness import simulation


@pytest.fixture(autouse=True)
def _away_from_the_checkout(monkeypatch, tmp_path):
    """A command would read the `.env` of whoever runs the tests."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def played_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("played") / "club.db"

    async def play():
        async with simulation(f"sqlite:///{file}") as sim:
            await sim.quick_match(sim.ann, sim.bob)
            await sim.start()

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(play())
    return file


@pytest.fixture
def club(played_file, tmp_path):
    """The URL of `played.db`, in which Ann has won a rated match and is to move in the next."""
    return f"sqlite:///{shutil.copy(played_file, tmp_path / 'played.db')}"
