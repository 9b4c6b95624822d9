"""The descriptions of commands, options and choices, in each language that has a catalogue."""

import logging

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.language import catalogue, languages

log = logging.getLogger(__name__)

_NAMES = Location.command_name, Location.group_name, Location.parameter_name
"""These stay English, so that sentences and the manual can name them."""
_LONGEST = 100


class Translator(app_commands.Translator):
    def __init__(self) -> None:
        known = languages()
        self.languages = {
            locale: language
            for locale in discord.Locale
            # `es_ES` comes last, and so goes before `es`.
            for language in (locale.value.split("-")[0], locale.value.replace("-", "_"))
            if language in known
        }

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location in _NAMES or locale not in self.languages:
            return None
        text = catalogue(self.languages[locale]).gettext(string.message)
        if len(text) > _LONGEST:
            # Discord would refuse all the commands for it.
            log.warning("Left in English, as it is over %s characters: %s", _LONGEST, text)
            return None
        return None if text == string.message else text
