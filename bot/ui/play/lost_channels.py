"""Matches that lose their channel, regain it, or are taken to another."""

from contextlib import suppress

import discord

from bot.errors import RefusedError
from bot.model.matches import MatchView
from bot.services.core import Core
from bot.services.play import channels, sessions
from bot.ui import words
from bot.ui.channels import permitted, reachable, send_direct
from bot.ui.play.games import stranded_post
from bot.ui.reply import DISCORD_TROUBLE


async def strand(
    client: discord.Client, core: Core, match_id: int, *, just_now: bool
) -> MatchView | None:
    """Stop a match whose channel is lost, and tell its players how to go on."""
    view = await channels.strand(core, match_id, just_now=just_now)
    if view and not view.match.over and client.get_guild(view.guild_id or 0):
        seats = (s for s in (0, 1) if view.players[s].preferences.reminders != "none")
        for user_id in words.user_ids(view, seats):
            await send_direct(client, user_id, stranded_post(view))
    return view


async def review(
    client: discord.Client,
    core: Core,
    guild_id: int,
    thread_id: int | None = None,
    *,
    shut: bool = False,
) -> None:
    """Strand or regain the matches of a server, or of one of its threads."""
    guild = client.get_guild(guild_id)
    for home in await channels.in_server(core, guild_id):
        if thread_id not in (None, home.channel_id):
            continue
        usable = not shut and permitted(guild, home.channel_id, home.parent_id)
        if not usable and not home.stranded:
            await strand(client, core, home.match_id, just_now=True)
        elif usable and home.stranded:
            with suppress(*DISCORD_TROUBLE):
                if await reachable(client, await sessions.stored(core, home.match_id)):
                    await channels.regain(core, home.match_id)


async def require_visible(interaction: discord.Interaction, view: MatchView) -> None:
    """Or a player could win on time in a channel that the opponent cannot see."""
    assert interaction.guild
    channel = interaction.channel
    private = isinstance(channel, discord.Thread) and channel.is_private()
    if private and view.channel_id != interaction.channel_id:
        raise RefusedError("A match can't be taken to a private thread. Pick another channel.")
    for user_id in set(words.user_ids(view, (0, 1))) - {interaction.user.id}:
        with suppress(discord.NotFound):
            opponent = await interaction.guild.fetch_member(user_id)
            if channel and not channel.permissions_for(opponent).view_channel:
                raise RefusedError("Your opponent can't see this channel. Pick one that they can.")
