import pytest

from tests.tournaments.hall import Hall


@pytest.fixture
async def hall(sim):
    return Hall(sim)
