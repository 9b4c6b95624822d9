from importlib.util import find_spec

import pytest

from tests.data import missing
from tests.study.conftest import coached  # noqa: F401
from tests.web.club import web_club
from tests.web.conftest import browser  # noqa: F401


@pytest.fixture
async def club(database_url):
    if not find_spec("bgsage"):
        missing("bgsage")
    async with web_club(database_url, analysis_workers=1) as running:
        yield running
