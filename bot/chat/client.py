"""The bot, and the base of its cogs. Every command and click comes in here."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat import permissions
from bot.chat.admission import Admission
from bot.chat.buttons import Buttons
from bot.chat.members import DiscordMember, find_member
from bot.chat.queues import Uploads
from bot.chat.readers import own_language
from bot.chat.refusals import ChatRefusal
from bot.chat.requests import DISCORD_TROUBLE, Budget
from bot.core.people import Asker, Person, tidy
from bot.core.places import Place
from bot.core.store.jobs import Shards
from bot.core.work import Core
from bot.errors import RefusedError
from bot.language import speak

_SPARE_REQUESTS = 20
"""A second, for all processes together. The rest is left for jobs."""


class Tree(app_commands.CommandTree["BackgammonBot"]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        admission = self.client.admission
        if interaction.type is discord.InteractionType.application_command:
            return await self.client.admit(interaction)
        if admission.accepts(interaction):
            speak(own_language(interaction))
            return True
        with suppress(*DISCORD_TROUBLE):
            await interaction.response.autocomplete([])
        return False

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await self.client.admission.fail(interaction, error)


class BackgammonBot(commands.AutoShardedBot):
    def __init__(self, core: Core, **options: Any) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            tree_cls=Tree,
            **options,
        )
        self.core = core
        core.find_member = partial(find_member, self)
        share = len(self.shard_ids) / (self.shard_count or 1) if self.shard_ids else 1
        self.spare_requests = Budget(_SPARE_REQUESTS * share)
        self.admission = Admission()
        self.on_member: list[Callable[[int, Person], Awaitable[None]]] = []
        """Called with the server of each member whom an interaction names, and that member."""
        self.on_servers: list[Callable[[Shards, set[int]], Awaitable[None]]] = []
        """Called with the IDs of all its servers at each login, before any job runs."""
        self.uploads = Uploads()
        self.buttons = Buttons(core)
        self.on_setup: list[Callable[[], Awaitable[None]]] = []
        self.resources = AsyncExitStack()
        """Released on closing, the last first."""
        self._set_up = False

    async def setup_hook(self) -> None:
        self._set_up = True
        for step in self.on_setup:
            await step()

    async def close(self) -> None:
        await self.admission.close()
        await self.resources.aclose()
        if not self._set_up:  # discord.py cannot close a sharded client that was never opened.
            await self.__aenter__()
        await super().close()

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Take it in hand, and note the names of its sender and of the members in its options."""
        if not await self.admission.admit(interaction):
            return False
        for one in (interaction.user, *(value for _, value in interaction.namespace)):
            if isinstance(one, discord.Member) and not one.bot:
                for listener in self.on_member:
                    await listener(one.guild.id, person(one))
        return True

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component or not interaction.data:
            return
        if not await self.admit(interaction):
            return
        try:
            await self.buttons.click(interaction, str(interaction.data.get("custom_id")))
        except Exception as error:
            await self.admission.fail(interaction, error)


class Cog(commands.Cog):
    def __init__(self, bot: BackgammonBot) -> None:
        self.bot = bot
        self.core = bot.core
        for name, method in vars(type(self)).items():
            for action in getattr(method, "actions", ()):
                bot.buttons.add(action, getattr(self, name))


def person(user: discord.abc.User) -> Person:
    return Person(user.id, tidy(user.display_name) or user.name)


def place(interaction: discord.Interaction) -> Place:
    assert interaction.channel_id
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    why_no_thread = permissions.why_no_thread(interaction)
    return Place(interaction.guild_id, interaction.channel_id, parent_id, why_no_thread)


def asker(interaction: discord.Interaction) -> Asker:
    user = interaction.user
    member = DiscordMember(user) if isinstance(user, discord.Member) else None
    return Asker(user.id, place(interaction), member)


def server(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise RefusedError(ChatRefusal.SERVERS_ONLY)
    return interaction.guild_id
