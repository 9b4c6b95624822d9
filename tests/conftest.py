import logging

import pytest
from hypothesis import settings

from tests.harness import simulation

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


class ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


@pytest.fixture(autouse=True)
def error_log():
    """Any error in the log fails the test, unless the test takes it out of this list."""
    handler = ErrorLog()
    logging.getLogger().addHandler(handler)
    yield handler.records
    logging.getLogger().removeHandler(handler)
    assert not [handler.format(record) for record in handler.records]


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'club.db'}"


@pytest.fixture
async def sim(database_url):
    async with simulation(database_url) as running:
        yield running
