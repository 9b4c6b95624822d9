"""`backgammon service`."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import click
from dotenv import dotenv_values

from bot.commands.advice import program
from bot.commands.settings import read_settings
from bot.commands.store.restoring import require_unused
from bot.core.database.connection import Database
from bot.errors import BackgammonError
from bot.settings import Settings

UNIT = Path("/etc/systemd/system/backgammon.service")
SYSTEMD = Path("/run/systemd/system")
"""It is there while systemd runs the machine."""
SECONDS_TO_FAIL = 5

_MARK = "# Written by `backgammon service`."
_LOG = "sudo journalctl -e -u backgammon"
_TEMPLATE = """\
{mark} Change it with `systemctl edit backgammon`.
[Unit]
Description=Backgammon for Discord
Wants=network-online.target
After=network-online.target

[Service]
Type=exec
User={user}
WorkingDirectory={folder}
ExecStart={command} run
Environment=PYTHONUNBUFFERED=1
UMask=0077
# The bot ends its engine processes itself, once the work in hand is done.
KillMode=mixed
Restart=on-failure
RestartSec=30
NoNewPrivileges=yes
ProtectSystem=full
ReadWritePaths={writable}

[Install]
WantedBy=multi-user.target
"""


@click.command()
@click.option("--print", "only_print", is_flag=True, help="Show the unit, and change nothing.")
@click.option("--remove", is_flag=True, help="Stop the bot and remove the unit. Its data stays.")
def service(only_print: bool, remove: bool) -> None:
    """Have systemd run the bot, now and after each reboot.

    It runs this installation, in this folder, as the user who owns `.env`. Run it again to restart
    the bot. Unless you are root, it uses sudo.
    """
    if only_print and remove:
        raise click.UsageError("Give --print or --remove, not both.")
    if sys.platform != "linux" or not (only_print or SYSTEMD.is_dir()):
        raise click.ClickException(
            "This machine is not run by systemd. To keep the bot running, use `docker compose up "
            f"-d` in a checkout, or have the machine run `{program()} run` in {Path.cwd()} when it "
            "starts: as a login item on macOS, or by Task Scheduler on Windows."
        )
    if only_print:
        click.echo(_unit(), nl=False)
    elif remove:
        _remove()
    else:
        _install()


def _unit() -> str:
    schemes = sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user")
    folders = os.pathsep.join(sysconfig.get_path("scripts", scheme) for scheme in schemes)
    if not (command := shutil.which("backgammon", path=folders)):
        raise click.ClickException(f"The backgammon command is not installed for {sys.executable}.")
    folder, settings = Path.cwd(), Path(".env")
    return _TEMPLATE.format(
        mark=_MARK,
        # Not whoever runs this, who under sudo is root.
        user=(settings if settings.exists() else folder).stat().st_uid,
        folder=_escaped(folder),
        command=_one_word(command),
        writable=_one_word(folder),
    )


def _escaped(path: Path | str) -> str:
    if re.search(r"""["'\\$]|\s$""", text := str(path)) or not text.isprintable():
        raise click.ClickException(f"systemd would misread the path {text!r}. Use a plainer one.")
    return text.replace("%", "%%")


def _one_word(path: Path | str) -> str:
    return f'"{text}"' if " " in (text := _escaped(path)) else text


def _install() -> None:
    _require_settings_in_file()
    unit = _unit()
    present = UNIT.read_text() if UNIT.exists() else unit
    # Another folder has another database, so the club would seem to have vanished.
    if f"WorkingDirectory={_escaped(Path.cwd())}" not in present.splitlines():
        raise click.ClickException(
            f"{UNIT} already runs a bot in another folder. Run this there, or remove it first."
        )
    if not _active():
        _require_no_other_bot()
    _as_root("install", "--mode=644", "/dev/stdin", str(UNIT), text=unit)
    _as_root("systemctl", "daemon-reload")
    _as_root("systemctl", "enable", "--quiet", UNIT.name)
    _as_root("systemctl", "restart", UNIT.name)
    time.sleep(SECONDS_TO_FAIL)
    if not _active():
        raise click.ClickException(f"The bot started, but stopped again. See why: {_LOG}")
    click.echo(f"The bot is running, and will start with the machine. Its log: {_LOG}")


def _active() -> bool:
    return not subprocess.run(["systemctl", "is-active", "--quiet", UNIT.name]).returncode


def _require_no_other_bot() -> None:
    """Beside a `backgammon run` in some terminal, the service would answer everything twice."""
    try:
        if (file := Database(read_settings().database_url).file) and file.exists():
            require_unused(file)
    except BackgammonError as error:
        raise click.ClickException(str(error)) from None


def _require_settings_in_file() -> None:
    """systemd passes on nothing of this shell's environment."""
    read_settings()
    saved = {
        name.upper(): value for name, value in dotenv_values(".env", encoding="utf-8-sig").items()
    }
    if not saved.get("DISCORD_TOKEN"):
        raise click.ClickException(
            f"This folder has no .env with a token. Run `{program()} setup`."
        )
    for name in map(str.upper, Settings.model_fields):
        if os.environ.get(name, "") not in ("", saved.get(name)):
            raise click.ClickException(
                f"The service would not see this shell's {name}. Put it in .env, or unset it."
            )


def _remove() -> None:
    if not UNIT.exists():
        click.echo("There is no service to remove.")
        return
    if not UNIT.read_text().startswith(_MARK):
        raise click.ClickException(
            f"This command did not write {UNIT}, so it leaves it. To remove it yourself: "
            f"sudo systemctl disable --now backgammon && sudo rm {UNIT}"
        )
    _as_root("systemctl", "disable", "--quiet", "--now", UNIT.name)
    _as_root("rm", str(UNIT))
    _as_root("systemctl", "daemon-reload")
    click.echo("The bot is stopped, and its service removed. Its settings and matches are kept.")


def _as_root(*command: str, text: str = "") -> None:
    if os.geteuid():
        if not shutil.which("sudo"):
            raise click.ClickException("This needs root, and there is no sudo. Run it as root.")
        command = ("sudo", *command)
    if subprocess.run(command, input=text, text=True).returncode:
        raise click.ClickException(f"`{' '.join(command)}` failed, for the reason above.")
