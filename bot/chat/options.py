"""Languages and time zones, as options of a command."""

import discord
from discord.app_commands import Choice

from bot.chat.posts import MOST_CHOICES
from bot.chat.refusals import ChatRefusal
from bot.core import times
from bot.errors import RefusedError
from bot.language import ENGLISH, _, folded, language_for, languages, own_name
from bot.time_limits import in_thread

NO_CHOICE = "default"


def offered_languages() -> dict[str, str]:
    """A locale for each language, English first. Discord need not have one of its own."""
    found: dict[str, str] = {}
    for locale in sorted(
        discord.Locale, key=lambda one: one is discord.Locale.latin_american_spanish
    ):
        if language := language_for(locale.value):
            found.setdefault(language, locale.value)
    found = {one: one.replace("_", "-") for one in (ENGLISH, *languages())} | found
    return {locale: own_name(language) for language, locale in found.items()}


def read_language(text: str) -> str | None:
    """Read a language's locale or own name. None takes a choice back."""
    wanted, offered = folded(text.strip()), offered_languages()
    if wanted in (NO_CHOICE, folded(_no_choice())):
        return None
    for locale, name in offered.items():
        if wanted == folded(name) or language_for(wanted) == language_for(locale):
            return locale
    raise RefusedError(ChatRefusal.UNKNOWN_LANGUAGE, languages=list(offered.values()))


def language_name(locale: str | None) -> str:
    return own_name(language) if (language := language_for(locale)) else _no_choice()


def _no_choice() -> str:
    # Translators: As a language: none is chosen.
    return _("default")


async def language_choices(_interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    return [
        Choice(name=name, value=value)
        for value, name in {NO_CHOICE: _no_choice(), **offered_languages()}.items()
        if folded(typed.strip()) in folded(f"{name} {value}")
    ][:MOST_CHOICES]


async def read_timezone(text: str) -> str:
    return await in_thread(times.read_zone, text)


async def timezones(_interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    zones, part = await in_thread(times.zones), "_".join(folded(typed).split())
    found = sorted({zone for zone in zones.values() if part in zone.lower()})
    return [Choice(name=zone, value=zone) for zone in found[:MOST_CHOICES]]
