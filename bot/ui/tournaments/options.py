"""What the commands of tournaments and leagues have in common."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.competition.clocks import Pace
from bot.competition.times import Start, read_start
from bot.engine.match import LONGEST_MATCH
from bot.errors import BackgammonError, RefusedError
from bot.language import _
from bot.model.players import Person
from bot.model.tournaments import League, Tournament
from bot.services.club import servers
from bot.services.club.officials import Official
from bot.services.core import Core
from bot.services.tournaments.finding import Reference
from bot.services.tournaments.refusals import LeagueRefusal, VenueRefusal
from bot.time_limits import in_thread
from bot.ui import permissions
from bot.ui.channels import permitted
from bot.ui.client import BackgammonBot, person, server
from bot.ui.club.directors import require_director
from bot.ui.play.choices import MOST_CHOICES, PACES
from bot.ui.posts import Button, Post, Style

Interaction = discord.Interaction[BackgammonBot]
Name = app_commands.Range[str, 1, 100]
NewName = app_commands.Range[str, 1, 60]
"""Short enough for a season and a division to be added."""
Time = app_commands.Range[str, 1, 80]
Length = app_commands.Range[int, 1, LONGEST_MATCH]

TIMED_PACES = [choice for choice in PACES if choice.value != Pace.UNTIMED]


def reference(interaction: Interaction, key: str | int) -> Reference:
    return Reference(server(interaction), key)


async def director(interaction: Interaction) -> Official:
    return await require_director(interaction, interaction.client.core)


async def require_director_here(interaction: Interaction) -> None:
    """A director, in a channel where the bot can post."""
    await director(interaction)
    permissions.require_to_play(interaction)


async def start_of(interaction: Interaction, typed: str | None) -> Start | None:
    if typed is None:
        return None
    core = interaction.client.core
    zone = (await servers.settings(core, server(interaction))).time_zone
    return await in_thread(read_start, typed, core.clock(), zone)


def require_channel(interaction: Interaction, event: Tournament | League) -> None:
    if not permitted(interaction.guild, event.channel_id, None):
        group = "league" if isinstance(event, League) else "tournament"
        raise RefusedError(VenueRefusal.CHANNEL_LOST, command=f"/{group} move")


def human(member: discord.Member) -> Person:
    if member.bot:
        raise RefusedError(LeagueRefusal.NO_BOTS)
    return person(member)


def completer(
    names: Callable[[Core, int, str, int], Awaitable[list[str]]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            found = await names(interaction.client.core, server(interaction), typed, MOST_CHOICES)
        except BackgammonError:
            return []
        return [Choice(name=name, value=name) for name in found]

    return complete


def are_you_sure(warning: str, label: str, action: str, key: int) -> Post:
    return Post(
        " ".join([warning, _("It can't be undone.")]),
        rows=[[Button(label, action, (key,), Style.danger)]],
    )
