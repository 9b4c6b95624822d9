"""Registering the slash commands, only when they have changed."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.ui.translator import Translator

log = logging.getLogger(__name__)

_COMPARED = (
    "name", "description", "type", "required", "autocomplete", "value", "min_value", "max_value",
    "min_length", "max_length", "channel_types", "contexts", "default_member_permissions",
    "nsfw",
)  # fmt: skip


async def register_commands(bot: commands.AutoShardedBot) -> None:
    wanted = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    present = [_payload(command) for command in await bot.tree.fetch_commands()]
    if (translator := Translator()).languages:
        await bot.tree.set_translator(translator)
    # discord.py cannot fetch the translations, so there is no telling whether they have changed.
    if translator.languages or _by_name(wanted) != _by_name(present):
        await bot.tree.sync()
        log.info("Registered %s commands.", len(wanted))


def _payload(command: app_commands.AppCommand) -> dict[str, Any]:
    needed = command.default_member_permissions
    return {
        **command.to_dict(),
        "nsfw": command.nsfw,
        "default_member_permissions": None if needed is None else needed.value,
    }


def _by_name(payloads: Iterable[Mapping[str, Any]]) -> dict[tuple[str, int], Any]:
    return {(payload["name"], payload["type"]): _essence(payload) for payload in payloads}


def _essence(payload: Mapping[str, Any]) -> dict[str, Any]:
    """Discord leaves out what is false or empty, and fills in what we leave to it."""
    essence: dict[str, Any] = {
        name: _plain(value)
        for name in _COMPARED
        if (value := payload.get(name)) not in (None, []) and value is not False
    }
    for name in ("options", "choices"):
        essence[name] = [_essence(part) for part in payload.get(name) or ()]
    return essence


def _plain(value: Any) -> object:
    """The order of a list of codes is Discord's own."""
    return sorted(value) if isinstance(value, list) else value
