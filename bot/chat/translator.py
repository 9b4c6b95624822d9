"""The descriptions of commands, options and choices, in each language that has a catalogue."""

import json
import logging
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.language import ENGLISH, catalogue, language_for

log = logging.getLogger(__name__)

Command = app_commands.Command[Any, ..., Any] | app_commands.Group

_NAMES = Location.command_name, Location.group_name, Location.parameter_name
"""These stay English, so that sentences and the manual can name them."""
_LONGEST = 100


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
        if context.location in _NAMES or locale not in self.languages:
            return None
        return self._translated(string.message, locale)

    def digest(self, commands: Iterable[Command]) -> str:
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


def texts_of(command: Command) -> Iterator[tuple[str, str]]:
    """Each that can be translated, and where it stands."""
    name = f"/{command.qualified_name}"
    yield command.description, f"Describes {name}"
    for option in command.parameters if isinstance(command, app_commands.Command) else ():
        yield option.description, f"Describes `{option.display_name}` of {name}"
        for choice in option.choices:
            yield choice.name, f"A choice for `{option.display_name}` of {name}"
