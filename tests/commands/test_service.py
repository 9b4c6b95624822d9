"""`backgammon service`. systemd checks the unit, and a script stands in for `systemctl`."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from bot.commands import service as module
from tests.data import missing
from tests.harness import simulation
from tests.hosting import backgammon, refused


async def service(*arguments, **settings):
    unset = {"DISCORD_TOKEN": None, "ANALYSIS_WORKERS": None}
    return await backgammon("service", *arguments, **unset | settings)


@pytest.fixture
def asked(tmp_path, monkeypatch):
    """The file of all that `systemctl` is asked."""
    scripts = {
        "systemctl": f'echo "$*" >>{tmp_path}/asked; [ $1 != is-active ] || [ ! -e crashed ]',
        "sudo": 'exec "$@"',
    }
    for name, script in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(module, "UNIT", tmp_path / "backgammon.service")
    monkeypatch.setattr(module, "SYSTEMD", tmp_path)
    monkeypatch.setattr(module, "SECONDS_TO_FAIL", 0)
    Path(".env").write_text("DISCORD_TOKEN=hunter2\n")
    return tmp_path / "asked"


async def test_systemd_finds_no_fault_in_the_unit(tmp_path, monkeypatch):
    analyse = shutil.which("systemd-analyze") or missing("systemd-analyze")
    (folder := tmp_path / "Zoë 100% s").mkdir()
    monkeypatch.chdir(folder)
    (unit := tmp_path / "backgammon.service").write_text((await service("--print")).output)
    assert f"WorkingDirectory={tmp_path}/Zoë 100%% s\n" in unit.read_text()
    verified = subprocess.run([analyse, "verify", unit], capture_output=True, text=True)  # noqa: ASYNC221
    assert verified.returncode == 0
    assert "backgammon" not in verified.stdout + verified.stderr


async def test_it_installs_starts_and_removes(asked):
    assert "is running" in (await service()).output
    assert module.UNIT.read_text() == (await service("--print")).output
    assert "removed" in (await service("--remove")).output
    assert not module.UNIT.exists()
    verbs = [line.split()[0] for line in asked.read_text().splitlines() if "is-active" not in line]
    assert verbs == ["daemon-reload", "enable", "restart", "disable", "daemon-reload"]
    assert "no service" in (await service("--remove")).output
    asked.with_name("crashed").touch()
    assert "journalctl" in refused(await service())


async def test_it_does_not_start_beside_a_bot_that_runs_at_a_terminal(asked, tmp_path):
    (tmp_path / "crashed").touch()
    async with simulation(f"sqlite:///{tmp_path / 'backgammon.db'}"):
        assert "in use" in refused(await service())
    assert not module.UNIT.exists()


async def test_it_changes_nothing_where_the_bot_would_not_be_this_one(asked):
    assert "LOG_LEVEL" in refused(await service(LOG_LEVEL="DEBUG"))
    module.UNIT.write_text(theirs := "[Service]\nWorkingDirectory=/var/lib/backgammon\n")
    assert "another folder" in refused(await service())
    assert "did not write" in refused(await service("--remove"))
    asked.with_name(".env").unlink()
    assert "setup" in refused(await service())
    module.SYSTEMD /= "absent"
    assert "docker compose up" in refused(await service())
    assert module.UNIT.read_text() == theirs
    assert not asked.exists()
