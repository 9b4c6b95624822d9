"""What more than one command tells a host."""

import os
import shlex
import shutil
import sys
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path

import discord

from bot.chat.permissions import WANTED
from bot.settings import Settings

PORTAL = "https://discord.com/developers/applications"
TOKEN_REFUSED = "Discord refused DISCORD_TOKEN. Reset it on the Bot page of the developer portal."


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=WANTED)


def program() -> str:
    """Write this command as it can be typed here. A checkout's is not on the PATH."""
    path = Path(sys.argv[0]).absolute()
    if shutil.which("backgammon") == str(path):
        return "backgammon"
    if Path.cwd() in path.parent.parents:
        path = path.relative_to(Path.cwd())
    return str(path) if os.name == "nt" else shlex.quote(str(path))


def engine_advice(settings: Settings) -> str | None:
    """Say in one line how to get the engine, if it is wanted and not installed."""
    if not settings.analysis_workers or find_spec("bgsage"):
        return None
    needs = requires("discord-backgammon") or ()
    release = next(one for one in needs if one.startswith("bgsage")).partition(";")[0].strip()
    # One compiler for each core would run a small Raspberry Pi out of memory.
    return (
        "There is no computer opponent, hints or analysis until their engine is built. On Debian "
        "or Raspberry Pi OS: sudo apt install g++ python3-dev && CMAKE_BUILD_PARALLEL_LEVEL=1 "
        f"{shlex.quote(sys.executable)} -m pip install {release}"
    )
