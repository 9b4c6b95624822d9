"""The bot, and the base of its cogs. Every command and click comes in here."""

from __future__ import annotations

import inspect
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, suppress
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.errors import RefusedError
from bot.model.players import Person
from bot.model.servers import Place
from bot.services.core import Core
from bot.services.jobs.runner import Handler
from bot.services.play.sessions import Request
from bot.ui import permissions
from bot.ui.admission import Admission
from bot.ui.play.presenter import Presenter
from bot.ui.posts import ID_FORMAT
from bot.ui.reply import DISCORD_TROUBLE

Click = TypeVar("Click", bound=Callable[..., Awaitable[None]])
_Route = tuple[Callable[..., Awaitable[None]], Sequence[Callable[[str], object]]]
"""A button's handler, and what converts each of its arguments."""


class Tree(app_commands.CommandTree["BackgammonBot"]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        admission = self.client.admission
        if interaction.type is discord.InteractionType.application_command:
            return await admission.admit(interaction)
        if admission.accepting:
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
            max_messages=None,
            tree_cls=Tree,
            **options,
        )
        self.core = core
        self.presenter = Presenter(self, core)
        self.admission = Admission()
        self.clicks: dict[str, _Route] = {}
        self.jobs: dict[str, Handler] = {}
        """By kind. A cog adds the handlers of its own jobs."""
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

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component or not interaction.data:
            return
        if not await self.admission.admit(interaction):
            return
        try:
            await self._click(interaction, str(interaction.data.get("custom_id")).split(":"))
        except Exception as error:
            await self.admission.fail(interaction, error)

    async def _click(self, interaction: discord.Interaction, parts: Sequence[str]) -> None:
        if len(parts) < 2 or parts[0] != ID_FORMAT or parts[1] not in self.clicks:
            raise RefusedError("I don't know that button. `/board` shows the present board.")
        handler, converters = self.clicks[parts[1]]
        texts = zip(converters, parts[2:], strict=False)
        await handler(interaction, *(convert(text) for convert, text in texts))


def _route(handler: Callable[..., Awaitable[None]]) -> _Route:
    _, *parameters = inspect.signature(handler, eval_str=True).parameters.values()
    return handler, [parameter.annotation for parameter in parameters]


def button(*actions: str) -> Callable[[Click], Click]:
    """Marks a cog's method as the handler of buttons. Its annotations convert their arguments."""

    def mark(method: Click) -> Click:
        method.__dict__["actions"] = actions
        return method

    return mark


class Cog(commands.Cog):
    def __init__(self, bot: BackgammonBot) -> None:
        self.bot = bot
        self.core = bot.core
        self.presenter = bot.presenter
        for name, method in vars(type(self)).items():
            for action in getattr(method, "actions", ()):
                assert action not in bot.clicks, f"two handlers for the button {action}"
                bot.clicks[action] = _route(getattr(self, name))


def person(user: discord.abc.User) -> Person:
    return Person(user.id, user.display_name)


def place(interaction: discord.Interaction) -> Place:
    assert interaction.channel_id
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    why_no_thread = permissions.why_no_thread(interaction)
    return Place(interaction.guild_id, interaction.channel_id, parent_id, why_no_thread)


def server(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise RefusedError("That works only in a server.")
    return interaction.guild_id


def request(
    interaction: discord.Interaction, match_id: int | None = None, version: int | None = None
) -> Request:
    assert interaction.channel_id
    return Request(interaction.user.id, interaction.channel_id, match_id, version)
