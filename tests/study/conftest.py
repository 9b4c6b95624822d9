from importlib.util import find_spec

import pytest

from tests.data import missing
from tests.harness import simulation


@pytest.fixture
async def coached(database_url):
    if not find_spec("bgsage"):
        missing("bgsage")
    async with simulation(database_url, analysis_workers=1) as sim:
        yield sim
