"""Who may direct."""

import discord

from bot.chat.refusals import ChatRefusal
from bot.core.work import Core
from bot.errors import RefusedError
from bot.members import servers
from bot.members.access import Official


async def is_director(interaction: discord.Interaction, core: Core) -> bool:
    """Tell whether they can manage the server, or have its director's role."""
    user = interaction.user
    if not isinstance(user, discord.Member):
        return False
    role_id = (await servers.settings(core, user.guild.id)).director_role
    return interaction.permissions.manage_guild or role_id in [role.id for role in user.roles]


async def require_director(interaction: discord.Interaction, core: Core) -> Official:
    if interaction.guild_id is None:
        raise RefusedError(ChatRefusal.SERVERS_ONLY)
    if not await is_director(interaction, core):
        raise RefusedError(ChatRefusal.DIRECTORS_ONLY)
    return Official(interaction.user.id, interaction.permissions.manage_guild)
