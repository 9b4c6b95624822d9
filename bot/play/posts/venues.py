"""Finding a channel for what is begun outside any, such as a challenge from the browser."""

from collections.abc import Sequence

import discord

from bot.chat import permissions
from bot.chat.channels import fetch, permitted
from bot.chat.client import BackgammonBot, person
from bot.chat.members import asking, find_member
from bot.chat.requests import DISCORD_TROUBLE, bounded
from bot.core.people import NoAnswerError, Person
from bot.core.places import NoThread, Place
from bot.errors import RefusedError
from bot.language import folded
from bot.members import servers
from bot.members.access import NoAccess
from bot.members.model import ServerSettings
from bot.play import games

_TELLING_NAMES = "backgammon", "tavla", "tavli", "game"
_TO_PLAY = permissions.to_play(in_thread=False)


def channels_to_play_in(
    guild: discord.Guild, settings: ServerSettings, needed: Sequence[str] = _TO_PLAY
) -> list[discord.TextChannel]:
    """List those where the bot may post, with the likeliest to be meant for play first."""

    def unlikeliness(channel: discord.TextChannel) -> tuple[bool, ...]:
        everyone = channel.permissions_for(guild.default_role)
        named = [word not in folded(channel.name) for word in _TELLING_NAMES]
        return (
            not everyone.view_channel,
            not everyone.send_messages,
            *named,
            channel != guild.system_channel,
        )

    usable = [
        channel
        for channel in guild.text_channels
        if (not settings.channels or channel.id in settings.channels)
        and not permissions.lacking(channel.permissions_for(guild.me), *needed)
    ]
    return sorted(usable, key=unlikeliness)


async def venue(
    bot: BackgammonBot, guild_id: int | None, user_id: int, opponent_id: int | None
) -> tuple[Place, Person]:
    """Find where the member could have typed `/challenge`, by choice where they last played."""
    if guild_id is None:
        try:
            user = await bounded(bot.fetch_user)(user_id)
            return Place(None, (await bounded(user.create_dm)()).id, None, NoThread()), person(user)
        except DISCORD_TROUBLE as error:
            raise NoAnswerError(passing=True) from error
    found = await find_member(bot, guild_id, user_id)
    other = await find_member(bot, guild_id, opponent_id) if opponent_id else found
    if not found:
        raise RefusedError(NoAccess.LEFT)
    if not other:
        raise RefusedError(NoAccess.OPPONENT_LEFT)
    member, guild = found.member, found.member.guild
    usual = await games.last_channel(bot.core, guild_id, user_id)
    usable = channels_to_play_in(guild, await servers.settings(bot.core, guild_id))
    for channel in sorted(usable, key=lambda one: one.id != usual):
        may = channel.permissions_for(member)
        can_ask = may.send_messages and may.use_application_commands and not found.timed_out
        if can_ask and channel.permissions_for(other.member).view_channel:
            return Place(guild_id, channel.id, None, _why_no_thread(channel)), person(member)
    raise RefusedError(NoAccess.SHUT_OUT)


def _why_no_thread(channel: discord.abc.GuildChannel | None) -> NoThread | None:
    if not isinstance(channel, discord.TextChannel):
        return NoThread()
    own = channel.permissions_for(channel.guild.me)
    missing = permissions.lacking(own, "create_public_threads", "send_messages_in_threads")
    return NoThread(tuple(missing)) if missing else None


async def venue_at(
    bot: BackgammonBot, guild_id: int, channel_id: int, user_id: int
) -> tuple[Place, Person]:
    """Check that the member could have tapped a button in that channel, and the bot play there."""
    if not (found := await find_member(bot, guild_id, user_id)):
        raise RefusedError(NoAccess.LEFT)
    guild = found.member.guild
    with asking():
        channel = await fetch(guild, channel_id)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    no_thread = _why_no_thread(guild.get_channel(parent_id or channel_id))
    place = Place(guild_id, channel_id, parent_id, no_thread)
    if (
        found.timed_out
        or not permitted(guild, channel_id, parent_id)
        or not await found.sees(place)
    ):
        raise RefusedError(NoAccess.SHUT_OUT)
    return place, person(found.member)
