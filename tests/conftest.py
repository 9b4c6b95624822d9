import gc
import logging
import random

import pytest
from hypothesis import settings

from bot.core.database import sqlite
from tests.harness import simulation
from tests.postgres import postgres_server, postgres_url  # noqa: F401

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # Or every full collection would go through all the libraries again.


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


@pytest.fixture(autouse=True)
def _same_draws():
    """Puzzles are drawn by lot."""
    random.seed(0)


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker("both_databases")
    if marked and "database_url" in metafunc.fixturenames:
        # Whole features are slow on PostgreSQL, so there they are left to the long run.
        slow = metafunc.definition.path.parent.name != "core"
        slow &= not metafunc.definition.get_closest_marker("marathon")  # That is not for CI.
        postgres = pytest.param("postgres", marks=[pytest.mark.long] * slow)
        metafunc.parametrize("database_url", ["sqlite", postgres], indirect=True)


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(request, monkeypatch):
    """The tests that kill the bot run it in a process of its own, which this leaves alone."""
    if not request.node.get_closest_marker("whole_bot"):
        monkeypatch.setattr(sqlite, "_PRAGMAS", [*sqlite._PRAGMAS, "synchronous=OFF"])


@pytest.fixture
def database_url(request, tmp_path):
    """SQLite, and then also PostgreSQL for a test that is marked `both_databases`."""
    if getattr(request, "param", None) == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path / 'club.db'}"


@pytest.fixture
async def sim(request, database_url):
    whole = bool(request.node.get_closest_marker("whole_bot"))
    async with simulation(database_url, whole=whole) as running:
        yield running
