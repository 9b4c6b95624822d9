"""Matches that lose their channel, regain it, or are taken to another."""

from contextlib import suppress

import discord

from bot.services import homes, sessions
from bot.services.club import Club, RefusedError
from bot.storage.records import Session
from bot.ui import words
from bot.ui.channels import permitted, reachable, send_direct
from bot.ui.games import stranded_post
from bot.ui.reply import DISCORD_TROUBLE


async def strand(
    client: discord.Client, club: Club, match_id: int, *, just_now: bool
) -> Session | None:
    """Stop a match whose channel is lost, and tell its players how to go on."""
    session = await homes.strand(club, match_id, just_now=just_now)
    if session and not session.match.over and client.get_guild(session.guild_id or 0):
        seats = (s for s in (0, 1) if session.players[s].preferences.reminders != "none")
        for user_id in words.user_ids(session, seats):
            await send_direct(client, user_id, stranded_post(session))
    return session


async def review(
    client: discord.Client,
    club: Club,
    guild_id: int,
    thread_id: int | None = None,
    *,
    shut: bool = False,
) -> None:
    """Strand or regain the matches of a server, or of one of its threads."""
    guild = client.get_guild(guild_id)
    for home in await homes.in_server(club, guild_id):
        if thread_id not in (None, home.channel_id):
            continue
        usable = not shut and permitted(guild, home.channel_id, home.parent_id)
        if not usable and not home.stranded:
            await strand(client, club, home.match_id, just_now=True)
        elif usable and home.stranded:
            with suppress(*DISCORD_TROUBLE):
                if await reachable(client, await sessions.stored(club, home.match_id)):
                    await homes.regain(club, home.match_id)


async def require_visible(interaction: discord.Interaction, session: Session) -> None:
    """Or a player could win on time in a channel that the opponent cannot see."""
    assert interaction.guild
    channel = interaction.channel
    private = isinstance(channel, discord.Thread) and channel.is_private()
    if private and session.channel_id != interaction.channel_id:
        raise RefusedError("A match can't be taken to a private thread. Pick another channel.")
    for user_id in set(words.user_ids(session, (0, 1))) - {interaction.user.id}:
        with suppress(discord.NotFound):
            opponent = await interaction.guild.fetch_member(user_id)
            if channel and not channel.permissions_for(opponent).view_channel:
                raise RefusedError("Your opponent can't see this channel. Pick one that they can.")
