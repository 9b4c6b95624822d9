import pytest

from tests.browser import chromium
from tests.web.club import web_club


@pytest.fixture
async def club(database_url):
    async with web_club(database_url) as running:
        yield running


@pytest.fixture
async def browser():
    async with chromium() as running:
        yield running
