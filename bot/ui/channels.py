"""Reaching a channel outside an interaction. These requests count against Discord's limit."""

from contextlib import suppress

import discord

from bot.ui.posts import Post
from bot.ui.reply import DISCORD_TROUBLE


class Channel:
    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._client = client
        self._channel = client.get_partial_messageable(channel_id)

    @property
    def may_attach(self) -> bool:
        channel = self._client.get_channel(self._channel.id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return channel.permissions_for(channel.guild.me).attach_files
        return True

    async def send(self, post: Post) -> int:
        return (await self._channel.send(**post.to_send())).id

    async def edit(self, message_id: int, post: Post) -> None:
        await self._channel.get_partial_message(message_id).edit(**post.to_edit())

    async def delete(self, message_id: int) -> None:
        """If that fails, the message stays; its buttons are stale anyway."""
        with suppress(*DISCORD_TROUBLE):
            await self._channel.get_partial_message(message_id).delete()
