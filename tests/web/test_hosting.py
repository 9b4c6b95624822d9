"""The public address: its setting, `backgammon check`, and a proxy in front."""

import socket

import pytest
from playwright.async_api import expect
from pydantic import ValidationError

from bot.app import create_bot
from bot.errors import BackgammonError
from bot.settings import Settings
from tests.hosting import backgammon, migrated
from tests.web.club import free_port, web_club
from tests.web.proxy import SOCKETS, nginx
from tests.web.tabs import tab


@pytest.fixture(autouse=True)
def _away_from_the_checkout(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


async def checked(port, url=""):
    database = await migrated("sqlite:///checked.db")
    result = await backgammon("check", DATABASE_URL=database, WEB_PORT=str(port), PUBLIC_URL=url)
    line = result.output.splitlines()[-1]
    assert result.exit_code == line.startswith("FAULT"), result.output
    return line


@pytest.mark.parametrize(
    ("given", "site"),
    [
        (None, "http://127.0.0.1:8000"),
        (" HTTPS://Club.Example:443/Play/ ", "https://club.example/Play"),
        ("https://tavla.köln.example", "https://tavla.xn--kln-sna.example"),
    ],
)
def test_the_address_is_written_as_a_browser_writes_its_origin(given, site):
    assert Settings(web_port=8000, public_url=given).site == site


@pytest.mark.parametrize(
    "url",
    [
        "club.example",
        "ftp://club.example",
        "http://localhost:8000",
        "http://localhost./",
        "https://homeserver/back.gammon",
        "http://[::1]:8000",
        "https://me@club.example",
        "https://club.example/?a",
        "https://club.example/a;b",
        "https://club.example/" + "a" * 200,
    ],
)
def test_an_address_that_links_cannot_begin_with_is_refused(url):
    with pytest.raises(ValidationError, match="public_url"):
        Settings(web_port=8000, public_url=url)


async def test_a_port_that_is_taken_is_named(database_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        bot = create_bot(Settings(database_url=database_url, web_port=taken.getsockname()[1]))
        with pytest.raises(BackgammonError, match="WEB_PORT"):
            await bot.on_setup[-1]()
        await bot.close()


async def test_check_tries_the_address_with_or_without_the_bot(database_url):
    port = free_port()
    assert "not running" in await checked(port)
    assert "cannot be reached" in await checked(port, f"http://127.0.0.1:{free_port()}")
    assert "without WEB_PORT" in await checked("", f"http://127.0.0.1:{port}")
    async with web_club(database_url, web_port=port):
        assert "ok    Web: The board answers" in await checked(port)
        assert "status 404" in await checked(port, f"http://127.0.0.1:{port}/wrong")


@pytest.mark.long
@pytest.mark.parametrize(
    ("prefix", "passed_to", "tls"), [("", "", True), ("/a/bg", "/", False), ("/a/bg", "", False)]
)
async def test_a_turn_is_played_behind_nginx(
    database_url, browser, tmp_path, prefix, passed_to, tls
):
    port, outer = free_port(), free_port()
    url = f"http{'s' * tls}://127.0.0.1:{outer}{prefix}"
    location = f"location {prefix}/ {{ proxy_pass http://127.0.0.1:{port}{passed_to}; {SOCKETS} }}"
    async with (
        nginx(tmp_path, outer, location, tls=tls),
        web_club(database_url, web_port=port, public_url=url) as club,
        tab(browser, club, club.sim.ann, await club.start(), ignore_https_errors=True) as ann,
    ):
        assert ("certificate" if tls else "ok    Web") in await checked(port, url)
        await ann.tap(5)
        await ann.press("Confirm")
        await expect(ann.prompt).to_have_text("Bob is to roll.")
        await ann.page.get_by_role("link", name="Your matches").click()
        await ann.press("Sign out everywhere")
        await expect(ann.page.get_by_text("type /web")).to_be_visible()
        assert await ann.page.context.cookies() == []
    assert "/sign-in" in (log := (tmp_path / "access.log").read_text())
    assert "#" not in log


@pytest.mark.long
async def test_check_names_a_proxy_that_passes_no_sockets(tmp_path):
    port, outer = free_port(), free_port()
    async with nginx(tmp_path, outer, f"location / {{ proxy_pass http://127.0.0.1:{port}; }}"):
        assert "must pass WebSockets" in await checked(port, f"http://127.0.0.1:{outer}")
