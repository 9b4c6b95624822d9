"""The board behind a real Caddy, which `compose.yaml` and the manual put in front of it."""

import asyncio
import shutil
import subprocess
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.data import missing
from tests.web.club import free_port, web_club
from tests.web.proxy import listening
from tests.web.tabs import tab
from tests.wire.process import ROOT, until

pytestmark = pytest.mark.long


@asynccontextmanager
async def caddy(folder, outer, inner):
    """Its certificate is from its own authority, which this machine is not made to trust."""
    program = shutil.which("caddy") or missing("caddy")
    options = "admin off\nskip_install_trust\nauto_https disable_redirects"
    site = f"bind 127.0.0.1\ntls internal\nreverse_proxy 127.0.0.1:{inner}"
    (folder / "Caddyfile").write_text(
        f"{{\n{options}\n}}\nhttps://127.0.0.1:{outer} {{\n{site}\n}}\n"
    )
    process = await asyncio.create_subprocess_exec(
        program, "run", cwd=folder, env={"HOME": str(folder)}
    )
    try:
        await until(lambda: listening(outer) and any(folder.glob(".local/**/127.0.0.1.json")))
        yield
    finally:
        process.kill()
        await process.wait()


async def test_a_turn_is_played_over_https(database_url, browser, tmp_path):
    port, outer = free_port(), free_port()
    async with (
        caddy(tmp_path, outer, port),
        web_club(database_url, web_port=port, public_url=f"https://127.0.0.1:{outer}") as club,
        tab(browser, club, club.sim.ann, await club.start(), ignore_https_errors=True) as ann,
    ):
        await ann.tap(5)
        await ann.press("Confirm")
        await expect(ann.prompt).to_have_text("Bob is to roll.")


def test_compose_takes_the_port_and_the_domain_from_the_settings(tmp_path):
    program = shutil.which("docker-compose") or missing("docker-compose")
    shutil.copy(ROOT / "compose.yaml", tmp_path)
    settings = shutil.copy(ROOT / ".env.example", tmp_path / ".env")

    def config():
        return subprocess.check_output([program, "config"], cwd=tmp_path, env={}, text=True)

    assert "127.0.0.1:8000:8000" in config()
    settings.write_text("WEB_PORT=8001\nPUBLIC_URL=https://club.example\nCOMPOSE_PROFILES=https\n")
    assert "--from - https://club.example - --to - bot:8001" in " ".join(config().split())
