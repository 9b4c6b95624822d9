import pytest

from tests.wire.api import stand_in
from tests.wire.process import Bot


@pytest.fixture
async def discord():
    async with stand_in() as running:
        yield running


@pytest.fixture
def channel(discord):
    return discord.add_channel(discord.add_guild())


@pytest.fixture
async def bot(discord, channel, tmp_path):
    """Not yet started."""
    async with Bot(discord, tmp_path) as process:
        yield process
    assert discord.token not in process.log
    assert "Traceback" not in process.log, process.log
