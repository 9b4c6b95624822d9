import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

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
def in_process(discord, monkeypatch, tmp_path):
    """Commands that run in this process reach the stand-in, and have a folder of their own."""
    monkeypatch.setattr(Route, "BASE", f"{discord.url}/api/v10")
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway.url))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def bot(discord, channel, tmp_path):
    """Not yet started."""
    async with Bot(discord, tmp_path) as process:
        yield process
    assert discord.token not in process.log
    assert "Traceback" not in process.log, process.log
