"""Reaching a channel outside an interaction. These requests count against Discord's limit."""

from contextlib import suppress

import discord

from bot.model.matches import MatchView
from bot.ui.permissions import lacking, to_play
from bot.ui.posts import Post
from bot.ui.reply import DISCORD_TROUBLE, bounded


class Channel:
    def __init__(
        self, client: discord.Client, channel_id: int, parent_id: int | None = None
    ) -> None:
        self._client, self._parent_id = client, parent_id
        self._channel = client.get_partial_messageable(channel_id)

    @property
    def may_attach(self) -> bool:
        # Only when asked, as each of these searches all servers.
        find = self._client.get_channel
        channel = find(self._channel.id) or find(self._parent_id or 0)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return channel.permissions_for(channel.guild.me).attach_files
        return True

    @bounded
    async def send(self, post: Post) -> int:
        return (await self._channel.send(**post.to_send())).id

    @bounded
    async def edit(self, message_id: int, post: Post) -> None:
        await self._channel.get_partial_message(message_id).edit(**post.to_edit())

    async def delete(self, message_id: int) -> None:
        """If that fails, the message stays; its buttons are stale anyway."""
        with suppress(*DISCORD_TROUBLE):
            await bounded(self._channel.get_partial_message(message_id).delete)()


async def send_direct(client: discord.Client, user_id: int, post: Post) -> bool:
    """Returns whether it arrived: many people keep their direct messages closed."""
    try:
        await (await client.create_dm(discord.Object(user_id))).send(**post.to_send())
    except DISCORD_TROUBLE:
        return False
    return True


def permitted(guild: discord.Guild | None, channel_id: int | None, parent_id: int | None) -> bool:
    """Whether a match can be played there, as far as can be told without a request."""
    if guild is None:
        return False
    if guild.unavailable:
        return True
    channel = guild.get_channel_or_thread(channel_id or 0) or guild.get_channel(parent_id or 0)
    if channel is None or (isinstance(channel, discord.Thread) and not _open(channel)):
        return False
    in_thread = parent_id is not None or isinstance(channel, discord.Thread)
    return not lacking(channel.permissions_for(guild.me), *to_play(in_thread=in_thread))


def _open(thread: discord.Thread) -> bool:
    return not thread.locked and thread.parent is not None


async def reachable(client: discord.Client, view: MatchView) -> bool:
    """Archived and older threads are not cached, so Discord is asked whether one is still there."""
    if view.guild_id is None:
        return True
    guild, parent_id = client.get_guild(view.guild_id), view.parent_id
    if (
        guild
        and not guild.unavailable
        and view.channel_id
        and not guild.get_channel_or_thread(view.channel_id)
    ):
        try:
            channel = await client.fetch_channel(view.channel_id)
        except (discord.Forbidden, discord.NotFound):
            return False
        if isinstance(channel, discord.Thread):
            return _open(channel) and permitted(guild, None, channel.parent_id)
    return permitted(guild, view.channel_id, parent_id)


async def open_thread(client: discord.Client, view: MatchView) -> int | None:
    """None if the parent can have no thread."""
    parent = client.get_channel(view.parent_id or 0)
    if not isinstance(parent, discord.TextChannel):
        return None
    name = f"{view.id}: {view.names[0]} v {view.names[1]}"[:100]
    # One with this number is there already if the bot died just after opening it.
    for thread in parent.threads:
        own = thread.owner_id == parent.guild.me.id and thread.name.startswith(f"{view.id}: ")
        if own and not thread.locked:
            return thread.id
    kind = (
        discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    )
    return (await parent.create_thread(name=name, type=kind, auto_archive_duration=10080)).id
