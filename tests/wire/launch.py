"""The real `backgammon run`, pointed at the stand-in: `python -m tests.wire.launch [quick]`."""

import os
import socket
import sys
from functools import partialmethod

import discord
import yarl


def point_at_stand_in():
    url = yarl.URL(os.environ["STAND_IN"])
    assert url.host == "127.0.0.1"
    # Webhooks and interactions use the same `Route`.
    discord.http.Route.BASE = f"{url}/api/v10"
    discord.Asset.BASE = f"{url}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws") / "gateway"

    # discord.py reaches any other host by its name, so no name is looked up.
    look_up = socket.getaddrinfo

    def only_loopback(host, *arguments, **options):
        if host not in ("127.0.0.1", "localhost"):
            raise SystemExit(f"The bot tried to reach {host}.")
        return look_up(host, *arguments, **options)

    socket.getaddrinfo = only_loopback


def shorten_waits():
    """So that a test need not sit through them. Nothing else differs."""
    from bot.chat import requests
    from bot.core import outbox, runner
    from bot.play import challenges

    for module, name, seconds in (
        (outbox, "WAIT_FOR_REPLY", 1),
        (challenges, "WAIT_FOR_REPLY", 1),
        (runner, "_LEASE", 2),
        (runner, "_FIRST_RETRY", 1),
        (requests, "_GIVE_UP_AFTER", 4),
    ):
        assert getattr(module, name) > seconds
        setattr(module, name, seconds)
    discord.Client.__init__ = partialmethod(discord.Client.__init__, guild_ready_timeout=0.1)


def run():
    from bot.cli import main

    point_at_stand_in()
    main(["run"], prog_name="backgammon")


if __name__ == "__main__":
    if statement := os.environ.get("ON_CONNECTING"):
        import sqlalchemy as sa  # Not above, as the benchmark's bare bot imports this module.

        sa.event.listen(sa.Engine, "connect", lambda made, _: made.cursor().execute(statement))
    if "quick" in sys.argv:
        shorten_waits()
    run()
