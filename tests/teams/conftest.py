import pytest

from tests.study.conftest import coached  # noqa: F401
from tests.teams.room import Room


@pytest.fixture
def room(sim):
    return Room(sim)
