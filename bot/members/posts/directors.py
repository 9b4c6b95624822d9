"""Who may direct."""

import discord

from bot.chat.refusals import ChatRefusal
from bot.core.work import Core
from bot.errors import RefusedError
from bot.members import servers
from bot.members.access import Official


async def require_director(interaction: discord.Interaction, core: Core) -> Official:
    """Admit those who can manage the server, and those with its director's role."""
    user = interaction.user
    if not isinstance(user, discord.Member):
        raise RefusedError(ChatRefusal.SERVERS_ONLY)
    role_id = (await servers.settings(core, user.guild.id)).director_role
    manages_server = interaction.permissions.manage_guild
    if not (manages_server or role_id in [role.id for role in user.roles]):
        raise RefusedError(ChatRefusal.DIRECTORS_ONLY)
    return Official(user.id, manages_server)
