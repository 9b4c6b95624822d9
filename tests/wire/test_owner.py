"""Whom the bot's warnings reach. `tests/test_alerts.py` has when they are sent."""

import pytest

from bot.alerts import FAILURES_TO_WARN, Alerts
from bot.app import create_bot
from bot.settings import Settings
from tests.wire.api import Fault

pytestmark = pytest.mark.usefixtures("in_process")
OWNER = 7


@pytest.fixture
async def warn(discord, tmp_path):
    discord.application["team"] = {"id": "1", "name": "Club", "icon": None, "members": []}
    discord.application["team"]["owner_user_id"] = str(OWNER)
    async with create_bot(Settings(analysis_workers=0)) as bot:
        bot.on_setup.clear()
        await bot.login(discord.token)
        alerts = Alerts(bot)
        yield lambda: alerts.look(tmp_path / "absent.db", FAILURES_TO_WARN)


async def test_a_teams_owner_is_told_as_soon_as_discord_can(discord, warn):
    discord.faults.append(Fault("POST /users/@me/channels", 400, code=40003))
    for told in (0, 1, 1):
        await warn()
        assert len(discord.messages[OWNER]) == told


async def test_an_owner_who_takes_no_direct_messages_is_not_tried_again(discord, warn, caplog):
    discord.faults.append(Fault(f"POST /channels/{OWNER}/", 403, code=50007))
    await warn()
    await warn()
    assert len(discord.sent("POST /channels/")) == 1
    assert "could not be told" in caplog.text
