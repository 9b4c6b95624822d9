"""`backgammon setup`, answered by flags. `test_first_start.py` answers it at a terminal."""

import pytest

from bot.settings import Settings
from tests.hosting import backgammon
from tests.web.club import free_port
from tests.wire.api import Fault

pytestmark = pytest.mark.usefixtures("in_process")


@pytest.fixture
def file(tmp_path):
    return tmp_path / ".env"


async def set_up(*arguments):
    return await backgammon("setup", *arguments, DISCORD_TOKEN=None)


async def test_it_keeps_what_is_there_and_closes_the_file_to_others(discord, file):
    file.write_text("\ufeffDISCORD_TOKEN=old\n# Mine.\nLOG_LEVEL='debug'", encoding="utf-8")
    file.chmod(0o644)
    result = await set_up("--token", f' "{discord.token}" ', "--web-port", port := free_port())
    assert result.exit_code == 0, result.output
    assert "oauth2/authorize" in result.output
    assert discord.token not in result.output
    assert file.stat().st_mode & 0o777 == 0o600
    assert "# Mine." in file.read_text()
    settings = Settings()
    assert settings.discord_token.get_secret_value() == discord.token
    assert (settings.log_level, settings.site) == ("DEBUG", f"http://127.0.0.1:{port}")

    assert (await set_up()).exit_code == 0
    assert Settings() == settings
    assert (await set_up("--web-port", port := free_port())).exit_code == 0
    assert Settings().site == f"http://127.0.0.1:{port}"
    assert (await set_up("--no-web")).exit_code == 0
    assert Settings().site is None


async def test_a_token_that_is_not_proven_is_not_saved(discord, file):
    assert "--token" in (await set_up()).output
    for wrong in ("hunter2", "", "tök\nen"):
        assert "Discord does not know that token" in (await set_up("--token", wrong)).output
    discord.faults.append(Fault("/users/@me", 503))
    assert "Cannot reach Discord" in (await set_up("--token", discord.token)).output
    assert not file.exists()


async def test_an_address_that_leads_nowhere_is_taken_only_on_request(discord):
    url = f"http://127.0.0.1:{free_port()}"
    flags = "--token", discord.token, "--web-port", free_port(), "--public-url", url
    refused = await set_up(*flags)
    assert (refused.exit_code, Settings().site) == (1, None)
    assert "cannot be reached" in refused.output
    assert ((await set_up(*flags, "--unchecked")).exit_code, Settings().site) == (0, url)
    assert "must have a dot" in (await set_up("--public-url", "http://localhost")).output
