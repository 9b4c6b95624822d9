"""Reaching a channel outside an interaction. These requests count against Discord's limit."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeGuard

import discord

from bot.chat import requests
from bot.chat.buttons import stamp_of
from bot.chat.permissions import lacking, to_play
from bot.chat.posts import Post, with_fallbacks
from bot.chat.readers import core_of
from bot.chat.requests import DISCORD_TROUBLE, Budget, bounded
from bot.core.places import Audience
from bot.language import speaking


class Channel:
    def __init__(
        self, client: discord.Client, guild_id: int | None, id_: int, parent_id: int | None = None
    ) -> None:
        self._guild_id = guild_id
        self._guild, self._parent_id = client.get_guild(guild_id or 0), parent_id
        self._channel, self._stamp = client.get_partial_messageable(id_), stamp_of(client)

    @property
    def may_attach(self) -> bool:
        own = _own_permissions(self._guild, self._channel.id, self._parent_id)
        return own is None or own.attach_files

    async def send(
        self, post: Post, patience: float | None = None, budget: Budget | None = None
    ) -> int:
        sending = requests.start(
            with_fallbacks(post, lambda one: self._channel.send(**one.to_send(self._stamp)))
        )
        if budget:
            budget.watch(self._guild_id, sending)
        try:
            return (await requests.in_time(sending, patience)).id
        except TimeoutError:
            sending.add_done_callback(_take_back)
            raise

    @bounded
    async def edit(self, message_id: int, post: Post) -> None:
        message = self._channel.get_partial_message(message_id)
        await with_fallbacks(post, lambda one: message.edit(**one.to_edit(self._stamp)))

    async def delete(self, message_id: int) -> None:
        """Delete a message. If that fails it stays; its buttons are stale anyway."""
        with suppress(*DISCORD_TROUBLE):
            await bounded(self._channel.get_partial_message(message_id).delete)()


def _take_back(late: asyncio.Task[discord.Message]) -> None:
    """Delete a message that came late. It counted as failed, so it will be sent again."""
    if not late.cancelled() and not late.exception():
        requests.start(late.result().delete())


async def send_direct(client: discord.Client, user_id: int, word: Callable[[], Post]) -> None:
    """Send a direct message, worded in its reader's language. Many people keep theirs closed."""
    with speaking(core_of(client).languages.of_player(user_id)):
        post = word()
    direct = await bounded(client.create_dm)(discord.Object(user_id))
    await Channel(client, None, direct.id).send(post)


def _own_permissions(
    guild: discord.Guild | None, channel_id: int | None, parent_id: int | None
) -> discord.Permissions | None:
    """Work out what the bot may do there. None if the channel is gone or locked."""
    if guild is None or guild.unavailable:
        return None
    channel = guild.get_channel_or_thread(channel_id or 0)
    if isinstance(channel, discord.Thread):
        return channel.permissions_for(guild.me) if channel.parent and not channel.locked else None
    if channel:
        return channel.permissions_for(guild.me)
    # A parent's own method takes away all that goes with Send Messages, which a thread ignores.
    parent = guild.get_channel(parent_id or 0)
    return discord.abc.GuildChannel.permissions_for(parent, guild.me) if parent else None


def permitted(guild: discord.Guild | None, channel_id: int | None, parent_id: int | None) -> bool:
    """Whether a match can be played there, as far as can be told without a request."""
    own = _own_permissions(guild, channel_id, parent_id)
    in_thread = parent_id is not None or bool(guild and guild.get_thread(channel_id or 0))
    return own is not None and not lacking(own, *to_play(in_thread=in_thread))


def unavailable(client: discord.Client, guild_id: int | None) -> bool:
    """Tell whether a server is out of reach: in an outage, or just after connecting."""
    guild = client.get_guild(guild_id or 0)
    return guild is not None and guild.unavailable


def is_private_thread(channel: object) -> TypeGuard[discord.Thread]:
    return isinstance(channel, discord.Thread) and channel.is_private()


async def fetch(
    guild: discord.Guild, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread | None:
    """Find a channel. None if it is gone, or closed to the bot.

    An archived thread is not cached, and a private one stays so when the bot is taken out of it.
    """
    cached = guild.get_channel_or_thread(channel_id)
    if cached and not is_private_thread(cached):
        return cached
    with suppress(discord.Forbidden, discord.NotFound):
        return await bounded(guild.fetch_channel)(channel_id)
    return None


async def audience(
    client: discord.Client, guild_id: int, channel_id: int, parent_id: int | None
) -> Audience | None:
    """Find out who sees a channel or a thread, as `AudienceOf` does."""
    guild = client.get_guild(guild_id)
    if not (guild and (channel := guild.get_channel(parent_id or channel_id))):
        return None
    if parent_id:
        readable = channel.permissions_for(guild.me).view_channel
        thread = await fetch(guild, channel_id) if readable else None
        if thread is None or is_private_thread(thread):
            return None
    return audience_of(channel, guild.me.id)


def audience_of(channel: discord.abc.GuildChannel, bot_id: int) -> Audience:
    guild = channel.guild
    own = {bot_id, guild.self_role and guild.self_role.id}
    rules = {
        who.id: may.view_channel for who, may in channel.overwrites.items() if who.id not in own
    }
    return Audience(
        channel.permissions_for(guild.default_role).view_channel,
        frozenset(who for who, sees in rules.items() if sees),
        frozenset(who for who, sees in rules.items() if sees is False),
    )
