from importlib.util import find_spec

import pytest

from bot.analysis.analyst import Analyst
from bot.analysis.sage import Sage
from tests.data import missing


@pytest.fixture(scope="session")
def installed():
    if not find_spec("bgsage"):
        missing("bgsage")


@pytest.fixture(scope="session")
def sage(installed):
    """The engine in this process, for tests of what a worker does."""
    return Sage()


@pytest.fixture
async def analyst(installed):
    analyst = Analyst(1)
    yield analyst
    await analyst.close()
