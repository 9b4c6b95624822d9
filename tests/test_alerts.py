import shutil
from types import SimpleNamespace

import pytest

from bot.core.clock import HOUR

pytestmark = pytest.mark.whole_bot


async def warnings_after(sim, hours):
    """All that the bot has tried to send since it started."""
    for _ in range(hours):
        await sim.env.advance_time(HOUR)
    return [
        text for one in sim.env.http_requests if "your backgammon bot" in (text := str(one.json))
    ]


@pytest.fixture
def disk(monkeypatch):
    usage = SimpleNamespace(free=10**10)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    return usage


async def test_the_owner_hears_once_of_backups_that_keep_failing(sim, tmp_path, disk):
    (tmp_path / "backups").touch()
    assert not await warnings_after(sim, hours=2)
    (warning,) = await warnings_after(sim, hours=4)
    assert "keep failing" in warning


async def test_the_owner_hears_once_each_time_that_the_disk_fills(sim, tmp_path, disk):
    (tmp_path / "backups").touch()
    for megabytes, told in ((150, 1), (210, 1), (150, 1), (150, 1)):
        disk.free = megabytes * 10**6
        assert len(warnings := await warnings_after(sim, hours=1)) == told
    assert "150 MB are left" in warnings[0]
    (tmp_path / "backups").unlink()
    for megabytes, told in ((500, 1), (150, 2)):
        disk.free = megabytes * 10**6
        assert len(await warnings_after(sim, hours=1)) == told
