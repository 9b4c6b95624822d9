"""Giving the champion's role, and taking it back."""

from contextlib import suppress

import discord

from bot.chat.client import BackgammonBot
from bot.chat.outbox import delivering
from bot.chat.requests import bounded
from bot.club import champions
from bot.club.champions import CHAMPION_JOB, Unfit
from bot.club.model import Club


def why_unfit(role: discord.Role, namer: discord.Member, directors: int | None) -> Unfit | None:
    """Find what speaks against a role that anyone can win."""
    guild = role.guild
    opens = any(channel.overwrites_for(role).pair()[0].value for channel in guild.channels)
    if role.permissions.value or opens or role.id == directors:
        return Unfit.POWERFUL
    if role > namer.top_role and namer.id != guild.owner_id:
        return Unfit.TOO_HIGH
    if not (guild.me.guild_permissions.manage_roles and role.is_assignable()):
        return Unfit.OUT_OF_REACH
    return None


async def hindrance(guild: discord.Guild, club: Club, directors: int | None) -> Unfit | None:
    """Check the named role as it is now."""
    role = guild.get_role(club.champion_role or 0)
    namer = await _member(guild, club.named_by) if role else None
    return why_unfit(role, namer, directors) if role and namer else Unfit.GONE


async def _member(guild: discord.Guild, user_id: int | None) -> discord.Member | None:
    with suppress(discord.NotFound):
        return await bounded(guild.fetch_member)(user_id) if user_id else None
    return None


async def crown(bot: BackgammonBot, guild_id: int) -> None:
    core, guild = bot.core, bot.get_guild(guild_id)
    if guild is None or guild.unavailable:
        return
    club, top, directors = await champions.standing(core, guild_id)
    async with delivering(core, CHAMPION_JOB, guild_id):
        if top and (not club.champion_role or await hindrance(guild, club, directors)):
            top = None
        if club.held_role and (club.holder, club.held_role) != (top, club.champion_role):
            former = await _member(guild, club.holder)
            if former and (held := former.get_role(club.held_role)):
                with suppress(discord.Forbidden):  # Then only a moderator can take it off.
                    await bounded(former.remove_roles)(held)
            await champions.note_holder(core, guild_id, None, None)
        if club.champion_role and (champion := await _member(guild, top)):
            # Noted first, so that a crash cannot leave a role that is never taken back.
            await champions.note_holder(core, guild_id, top, club.champion_role)
            if not champion.get_role(club.champion_role):
                await bounded(champion.add_roles)(discord.Object(club.champion_role))
