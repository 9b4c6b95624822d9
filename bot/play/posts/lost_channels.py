"""Noticing that a match has lost its channel, and telling its players."""

from contextlib import suppress

import discord

from bot.chat import permissions
from bot.chat.channels import Channel, fetch, is_private_thread, permitted, unavailable
from bot.chat.posts import Post
from bot.chat.requests import DISCORD_TROUBLE
from bot.core.people import NoAnswerError
from bot.core.places import Place
from bot.core.work import Core
from bot.engine.events import Seat
from bot.errors import RefusedError
from bot.language import N_, say
from bot.members import access
from bot.members.access import NoAccess
from bot.play import channels
from bot.play.model.notices import ChannelLost, Loss
from bot.play.model.views import MatchView
from bot.play.posts.names import addressed, user_ids
from bot.play.refusals import ChannelRefusal

_LOSSES = {
    Loss.CLOSED: N_(
        "I can no longer post in the channel of match {match}, {first} v {second}, so its clocks "
        "are stopped. Either of you can go on with `/resume`, in another channel of that server."
    ),
    Loss.NO_THREAD: N_(
        "Discord refused me a thread for match {match}, {first} v {second}, so its clocks are "
        "stopped. Either of you can go on with `/resume`, in a channel that has no match."
    ),
    Loss.HIDDEN: N_(
        "One of you can no longer see the channel of match {match}, {first} v {second}. Its clocks "
        "run on. Either of you can move it with `/resume`, in a channel that both can see, or play "
        "it from `/games`."
    ),
}


async def loss_of(client: discord.Client, view: MatchView) -> Loss | None:
    """Find out what keeps the bot from the match's channel."""
    if view.guild_id is None:
        return None
    guild = client.get_guild(view.guild_id)
    if guild is None or not permitted(guild, view.channel_id, view.parent_id):
        return Loss.CLOSED if view.channel_id else Loss.NO_THREAD
    if view.channel_id is None:
        return None
    channel = await fetch(guild, view.channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.locked):
        return Loss.CLOSED
    return None


async def is_shut_out(core: Core, view: MatchView, seat: Seat) -> bool:
    """Tell whether that player is in the server, but cannot see the match's channel."""
    for user_id in user_ids(view, [seat]):
        try:
            why = await access.why_unreachable(core, view.place, user_id)
        except NoAnswerError as error:
            if error.passing:
                raise
            return False
        return why is NoAccess.OPPONENT_SHUT_OUT
    return False


async def lose(
    client: discord.Client, core: Core, view: MatchView, how: Loss, *, just_now: bool = False
) -> None:
    """Note a lost channel. In a server's outage the match only waits, and goes on by itself."""
    outage = unavailable(client, view.guild_id)
    await channels.lose(core, view.id, None if outage else how, just_now=just_now or outage)
    if outage and view.guild_id and not unavailable(client, view.guild_id):
        await channels.try_again(core, view.guild_id, view.id)


def loss_post(view: MatchView, lost: ChannelLost, *, ping: bool) -> Post:
    first, second = (addressed(view, seat, ping=ping) for seat in (0, 1))
    text = say(_LOSSES[lost.how], match=view.id, first=first, second=second)
    return Post(text, pings=user_ids(view, (0, 1) if ping else ()))


async def tell_in_public(client: discord.Client, view: MatchView, lost: ChannelLost) -> set[Seat]:
    """Tell of the loss in the thread's channel if possible. Return who is left to be told."""
    if not (guild := client.get_guild(view.guild_id or 0)):
        return set()
    if lost.how is Loss.NO_THREAD and view.parent_id and permitted(guild, view.parent_id, None):
        with suppress(*DISCORD_TROUBLE):
            await Channel(client, guild.id, view.parent_id).send(loss_post(view, lost, ping=True))
            return set()
    urgent = lost.how is Loss.HIDDEN  # A clock is running.
    return {one for one in (0, 1) if urgent or view.players[one].preferences.reminders != "none"}


async def review(
    client: discord.Client,
    core: Core,
    guild_id: int,
    thread_id: int | None = None,
    *,
    shut: bool = False,
) -> None:
    """Check the matches after a change in a server, or in one of its threads."""
    if unavailable(client, guild_id):
        return
    guild = client.get_guild(guild_id)
    if thread_id is None:
        await channels.try_again(core, guild_id)
    for one in await channels.in_server(core, guild_id):
        if thread_id not in (None, one.channel_id):
            continue
        if shut or not permitted(guild, one.channel_id, one.parent_id):
            how = Loss.CLOSED if one.channel_id else Loss.NO_THREAD
            await channels.lose(core, one.match_id, how, just_now=True)
        elif thread_id and one.channel_lost:
            await channels.try_again(core, guild_id, one.match_id)


async def require_playable(interaction: discord.Interaction) -> None:
    """Commands reach the bot even from a private thread that it cannot post in."""
    permissions.require_to_play(interaction)
    channel, guild = interaction.channel, interaction.guild
    if guild and channel and is_private_thread(channel) and await fetch(guild, channel.id) is None:
        assert interaction.client.user
        raise RefusedError(ChannelRefusal.NOT_IN_THREAD, bot=interaction.client.user.mention)


async def require_visible(
    core: Core, interaction: discord.Interaction, here: Place, view: MatchView
) -> None:
    """Refuse a channel that the opponent cannot see, as a player could win on time there.

    If the two share none, any will do. Or hiding from them all would be a way out of a loss.
    """
    if is_private_thread(interaction.channel) and view.channel_id != interaction.channel_id:
        raise RefusedError(ChannelRefusal.PRIVATE_THREAD)
    me = interaction.user
    assert isinstance(me, discord.Member)
    guild, allowed = me.guild, await channels.allowed_in(core, me.guild.id)
    usable = [
        Place(guild.id, one.id)
        for one in guild.text_channels
        if (one.id in allowed or not allowed)
        and permitted(guild, one.id, None)
        and _may_use_commands(me, one)
    ]
    for user_id in set(user_ids(view, (0, 1))) - {me.id}:
        other = await core.find_member(guild.id, user_id)
        if other and await other.sees(here) is False and any(map(other.surely_sees, usable)):
            raise RefusedError(NoAccess.OPPONENT_SHUT_OUT)


def _may_use_commands(member: discord.Member, channel: discord.TextChannel) -> bool:
    own = channel.permissions_for(member)
    return own.send_messages and own.use_application_commands
