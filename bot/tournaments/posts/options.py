"""What the commands of tournaments and leagues have in common."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat import permissions
from bot.chat.channels import permitted
from bot.chat.client import BackgammonBot, asker, person, place, server
from bot.chat.posts import MOST_CHOICES, Button, Post, Style
from bot.core.people import Person
from bot.core.places import Place
from bot.core.times import Start, read_start
from bot.core.work import Core
from bot.engine.match import LONGEST_MATCH
from bot.errors import BackgammonError, RefusedError
from bot.language import _
from bot.members import access, servers
from bot.members.access import Official
from bot.members.model import Pace
from bot.members.posts.directors import is_director, require_director
from bot.play.posts.choices import PACES
from bot.time_limits import in_thread
from bot.tournaments import cups
from bot.tournaments.finding import Listed, Reference
from bot.tournaments.model import League, Tournament
from bot.tournaments.refusals import LeagueRefusal, VenueRefusal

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


async def director_of(interaction: Interaction, key: str | int) -> Official:
    """Let through a director, or the organiser of that cup."""
    core, user_id = interaction.client.core, interaction.user.id
    directs = await is_director(interaction, core)
    if not directs and await cups.is_organiser(core, reference(interaction, key), user_id):
        return Official(user_id, manages_server=False, may_rule=False)
    return await director(interaction)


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


async def _listed(interaction: Interaction) -> Listed:
    """Directors are offered all, as they must be able to move one whose channel is lost."""
    with suppress(RefusedError):
        await director(interaction)
        return lambda _: True
    who = asker(interaction)
    return lambda channel_id: access.may_list(who, Place(interaction.guild_id, channel_id))


def may_post_here(interaction: Interaction, event: Tournament | League) -> bool:
    """Tell whether all who read this channel can see the event's own."""
    here = place(interaction)
    if event.channel_id in (here.channel_id, here.parent_id):
        return True
    home = interaction.guild.get_channel(event.channel_id) if interaction.guild else None
    return (
        home is not None
        and home.permissions_for(home.guild.default_role).view_channel
        and all(one.view_channel is not False for one in home.overwrites.values())
    )


Completer = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def completer(names: Callable[[Core, int, str, int], Awaitable[list[str]]]) -> Completer:
    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            found = await names(interaction.client.core, server(interaction), typed, MOST_CHOICES)
        except BackgammonError:
            return []
        return [Choice(name=name, value=name) for name in found]

    return complete


def event_completer(
    names: Callable[[Core, int, str, int, Listed], Awaitable[list[str]]],
) -> Completer:
    """Suggest only the tournaments or leagues that the asker may see."""

    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        async def listed_names(core: Core, guild_id: int, part: str, most: int) -> list[str]:
            return await names(core, guild_id, part, most, await _listed(interaction))

        return await completer(listed_names)(interaction, typed)

    return complete


def are_you_sure(warning: str, label: str, action: str, key: int) -> Post:
    return Post(
        " ".join([warning, _("It can't be undone.")]),
        rows=[[Button(label, action, (key,), Style.danger)]],
    )
