"""Time zones, as an option of a command. The first use lists them from disk, so in a thread."""

import discord
from discord.app_commands import Choice

from bot.chat.posts import MOST_CHOICES
from bot.core import times
from bot.language import folded
from bot.time_limits import in_thread


async def read_timezone(text: str) -> str:
    return await in_thread(times.read_zone, text)


async def timezones(_interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    zones, part = await in_thread(times.zones), "_".join(folded(typed).split())
    found = sorted({zone for zone in zones.values() if part in zone.lower()})
    return [Choice(name=zone, value=zone) for zone in found[:MOST_CHOICES]]
