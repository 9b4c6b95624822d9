"""Asking Discord who is in a server, and what they can see.

Without the members intent no word comes of a ban or a dropped role, so no answer is kept.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import discord

from bot.chat.channels import fetch, is_private_thread
from bot.chat.requests import DISCORD_TROUBLE, bounded, refused
from bot.core.people import NoAnswerError
from bot.core.places import Place


@contextmanager
def asking() -> Iterator[None]:
    try:
        yield
    except DISCORD_TROUBLE as error:
        raise NoAnswerError(passing=not refused(error)) from error


@dataclass(frozen=True)
class DiscordMember:
    """The `ServerMember` that the rules of access are given."""

    member: discord.Member

    @property
    def manages_server(self) -> bool:
        return self.member.guild_permissions.manage_guild

    @property
    def timed_out(self) -> bool:
        return self.member.is_timed_out()

    def surely_sees(self, place: Place) -> bool:
        channel = self.member.guild.get_channel_or_thread(place.channel_id)
        if isinstance(channel, discord.Thread):
            channel = None if channel.is_private() else channel.parent
        return channel is not None and channel.permissions_for(self.member).view_channel

    def surely_cannot_see(self, place: Place) -> bool:
        outer = self.member.guild.get_channel(place.parent_id or place.channel_id)
        return outer is not None and not outer.permissions_for(self.member).view_channel

    async def sees(self, place: Place) -> bool | None:
        if self.surely_cannot_see(place):
            return False
        with asking():
            channel = outer = await fetch(self.member.guild, place.channel_id)
            if isinstance(channel, discord.Thread):
                outer = await fetch(self.member.guild, channel.parent_id)
            if outer is None:
                return None
            permissions = outer.permissions_for(self.member)
            needs_invitation = permissions.view_channel and not permissions.manage_threads
            if needs_invitation and is_private_thread(channel):
                try:
                    await bounded(channel.fetch_member)(self.member.id)
                except discord.NotFound:
                    return False
        return permissions.view_channel


async def find_member(client: discord.Client, guild_id: int, user_id: int) -> DiscordMember | None:
    """Return None if they are not in that server. Raises `NoAnswerError`."""
    with asking():
        # A page can be served by a process that has another shard.
        guild = client.get_guild(guild_id) or await bounded(client.fetch_guild)(guild_id)
        if guild.unavailable:
            raise NoAnswerError(passing=True)
        with suppress(discord.NotFound):
            return DiscordMember(await bounded(guild.fetch_member)(user_id))
    return None
