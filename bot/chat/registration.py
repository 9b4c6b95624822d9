"""Registering the slash commands, only when they have changed."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from hashlib import sha256

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.readers import core_of
from bot.chat.translator import Command, Translator

log = logging.getLogger(__name__)


async def register_commands(bot: commands.AutoShardedBot) -> None:
    ours = bot.tree.get_commands(type=discord.AppCommandType.chat_input)
    theirs = await bot.tree.fetch_commands()
    wanted = {one.name: (one.nsfw, one.default_permissions, _wanted(one)) for one in ours}
    present = {
        one.name: (one.nsfw, one.default_member_permissions, _present(one)) for one in theirs
    }
    translator, stored = Translator(), core_of(bot).languages
    await bot.tree.set_translator(translator if translator.languages else None)
    # discord.py cannot fetch the translations and misreads the installs, so we remember those sent.
    sent = f"{translator.digest(bot.tree.walk_commands())} {bot.tree.allowed_installs.to_array()}"
    digest, application_id = sha256(sent.encode()).hexdigest(), bot.application_id or 0
    same = wanted == present and _by_context(ours) == _by_context(theirs)
    if not same or digest != await stored.registered(application_id):
        await bot.tree.sync()
        await stored.note_registered(application_id, digest)
        log.info("Registered %s commands.", len(wanted))


def _by_context(some: Iterable[Command | app_commands.AppCommand]) -> set[frozenset[str]]:
    """Only which are offered in the same places, as discord.py 2.7 misreads fetched contexts."""
    groups = defaultdict(set)
    for command in some:
        where = command.allowed_contexts
        groups[where is None or (where.guild, where.dm_channel)].add(command.name)
    return set(map(frozenset, groups.values()))


def _wanted(command: Command) -> object:
    if isinstance(command, app_commands.Group):
        return command.name, command.description, [_wanted(one) for one in command.commands]
    options = [
        _option(one, one.display_name, one.min_value, one.max_value) for one in command.parameters
    ]
    return command.name, command.description, options


def _present(
    part: app_commands.AppCommand | app_commands.AppCommandGroup | app_commands.Argument,
) -> object:
    if not isinstance(part, app_commands.Argument):
        return part.name, part.description, [_present(one) for one in part.options]
    if part.type is discord.AppCommandOptionType.string:
        return _option(part, part.name, part.min_length, part.max_length)
    return _option(part, part.name, part.min_value, part.max_value)


def _option(
    option: app_commands.Parameter | app_commands.Argument, name: str, *limits: float | None
) -> object:
    choices = [(choice.name, choice.value) for choice in option.choices]
    kind = option.type, option.required, option.autocomplete, set(option.channel_types)
    return name, option.description, kind, choices, limits
