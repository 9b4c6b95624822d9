"""Registering the slash commands in every language, only when they have changed."""

import json
import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location
from discord.ext import commands

from bot.chat.readers import core_of
from bot.language import ENGLISH, catalogue, language_for

Command = app_commands.Command[Any, ..., Any] | app_commands.Group

_NAMES = Location.command_name, Location.group_name, Location.parameter_name
"""These stay English, so that sentences and the manual can name them."""
_LONGEST = 100
log = logging.getLogger(__name__)


class Translator(app_commands.Translator):
    def __init__(self) -> None:
        self.languages = {
            locale: language
            for locale in discord.Locale
            if (language := language_for(locale.value)) and language != ENGLISH
        }

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        in_a_menu = isinstance(context.data, app_commands.ContextMenu)
        if (context.location in _NAMES and not in_a_menu) or locale not in self.languages:
            return None
        return self._translated(string.message, locale)

    def digest(self, commands: Iterable[Command | app_commands.ContextMenu]) -> str:
        """Changes with any translation of these."""
        texts = sorted({text for command in commands for text, _where in texts_of(command)})
        each = {
            one.value: [self._translated(text, one) for text in texts] for one in self.languages
        }
        return sha256(json.dumps(each, sort_keys=True).encode()).hexdigest()

    def _translated(self, english: str, locale: discord.Locale) -> str | None:
        text = catalogue(self.languages[locale]).gettext(english)
        if len(text) > _LONGEST:
            # Discord would refuse all the commands for it.
            log.warning("Left in English, as it is over %s characters: %s", _LONGEST, text)
            return None
        return None if text == english else text


def all_commands(tree: app_commands.CommandTree[Any]) -> list[Command | app_commands.ContextMenu]:
    return [*tree.walk_commands(), *tree.walk_commands(type=discord.AppCommandType.user)]


def texts_of(command: Command | app_commands.ContextMenu) -> Iterator[tuple[str, str]]:
    """Yield each text that can be translated, and where it stands."""
    if isinstance(command, app_commands.ContextMenu):
        yield command.name, "In a member's menu"
        return
    name = f"/{command.qualified_name}"
    yield command.description, f"Describes {name}"
    for option in command.parameters if isinstance(command, app_commands.Command) else ():
        yield option.description, f"Describes `{option.display_name}` of {name}"
        for choice in option.choices:
            yield choice.name, f"A choice for `{option.display_name}` of {name}"


async def register_commands(bot: commands.AutoShardedBot) -> None:
    ours, theirs = bot.tree.get_commands(), await bot.tree.fetch_commands()
    wanted = {one.name: (one.nsfw, one.default_permissions, _wanted(one)) for one in ours}
    present = {
        one.name: (one.nsfw, one.default_member_permissions, _present(one)) for one in theirs
    }
    translator, stored = Translator(), core_of(bot).languages
    await bot.tree.set_translator(translator if translator.languages else None)
    # discord.py cannot fetch the translations and misreads the installs, so we remember those sent.
    sent = f"{translator.digest(all_commands(bot.tree))} {bot.tree.allowed_installs.to_array()}"
    digest, application_id = sha256(sent.encode()).hexdigest(), bot.application_id or 0
    same = wanted == present and _by_context(ours) == _by_context(theirs)
    if not same or digest != await stored.registered(application_id):
        await bot.tree.sync()
        await stored.note_registered(application_id, digest)
        log.info("Registered %s commands.", len(wanted))


def _by_context(
    some: Iterable[Command | app_commands.ContextMenu | app_commands.AppCommand],
) -> set[frozenset[str]]:
    """Group those offered in the same places, as discord.py 2.7 misreads fetched contexts."""
    groups = defaultdict(set)
    for command in some:
        where = command.allowed_contexts
        groups[where is None or (where.guild, where.dm_channel)].add(command.name)
    return set(map(frozenset, groups.values()))


def _wanted(command: Command | app_commands.ContextMenu) -> object:
    if isinstance(command, app_commands.ContextMenu):
        return command.name, "", []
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
