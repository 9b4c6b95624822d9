"""Registering the slash commands, only when they have changed."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

from discord.ext import commands

log = logging.getLogger(__name__)

_COMPARED = (
    "name", "description", "type", "required", "autocomplete", "value", "min_value", "max_value",
    "min_length", "max_length", "channel_types", "contexts", "default_member_permissions",
    "nsfw",
)  # fmt: skip


async def register_commands(bot: commands.AutoShardedBot) -> None:
    assert bot.application_id
    wanted = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    present = await bot.http.get_global_commands(bot.application_id)
    if _by_name(wanted) != _by_name(present):
        await bot.tree.sync()
        log.info("Registered %s commands.", len(wanted))


def _by_name(payloads: Iterable[Mapping[str, Any]]) -> dict[tuple[str, int], Any]:
    return {(payload["name"], payload["type"]): _essence(payload) for payload in payloads}


def _essence(payload: Mapping[str, Any]) -> dict[str, Any]:
    """Discord leaves out what is false or empty, and fills in what we leave to it."""
    essence: dict[str, Any] = {
        name: _plain(name, value)
        for name in _COMPARED
        if (value := payload.get(name)) not in (None, []) and value is not False
    }
    for name in ("options", "choices"):
        essence[name] = [_essence(part) for part in payload.get(name) or ()]
    return essence


def _plain(name: str, value: Any) -> object:
    """Permissions come back as text, and the order of a list of codes is Discord's own."""
    if name == "default_member_permissions":
        return int(value)
    return sorted(value) if isinstance(value, list) else value
