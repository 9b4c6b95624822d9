"""Trouble on Discord's side, in the simulator."""

import asyncio
from contextlib import contextmanager
from fnmatch import fnmatch
from unittest.mock import patch

from discord import Permissions
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.http import router


@contextmanager
def failing(sim, path="/*", *, method="*", status=503, code=0):
    sim.env.inject_error(method, path, status=status, code=code, times=None)
    fault = sim.env.backend.faults[-1]
    yield
    sim.env.backend.faults.remove(fault)


@contextmanager
def posts_failing(sim):
    """No message gets through, by any way."""
    with (
        failing(sim, "/channels/*/messages*"),
        failing(sim, "/webhooks/*"),
        failing(sim, "/interactions/*"),
    ):
        yield


@contextmanager
def slow(sim, path, seconds):
    """The bot's own requests to such paths take that long."""
    request = sim.env.bot.http.request

    async def slowly(route, **options):
        if fnmatch(route.url, f"*{path}"):
            await asyncio.sleep(seconds)
        return await request(route, **options)

    with patch.object(sim.env.bot.http, "request", slowly):
        yield


@contextmanager
def uploads_limited():
    dispatch = router.dispatch

    def refuse_files(*arguments, **options):
        if options.get("files"):
            raise BackendError(400, 400001, "Access to file uploads has been limited")
        return dispatch(*arguments, **options)

    with patch.object(router, "dispatch", refuse_files):
        yield


@contextmanager
def unavailable(sim):
    backend = sim.env.backend
    backend.emit("GUILD_DELETE", {"id": str(sim.guild.id), "unavailable": True})
    yield
    guild = serializers.guild_create_payload(backend, backend.get_guild(sim.guild.id))
    backend.emit("GUILD_CREATE", {**guild, "unavailable": False})


def deny(sim, channel, member, **permissions):
    """With no permissions, all is allowed again."""
    denied = Permissions(**permissions).value
    sim.env.backend.set_overwrite(channel.id, Overwrite(member.id, 1, 0, denied))


def asked(sim, path, method="POST"):
    return [r for r in sim.env.http_requests if r.method == method and fnmatch(r.path, path)]
