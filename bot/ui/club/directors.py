"""Who may direct."""

import discord

from bot.errors import RefusedError
from bot.services.club import servers
from bot.services.core import Core
from bot.ui.refusals import AccessRefusal


async def require_director(interaction: discord.Interaction, core: Core) -> None:
    """Those who can manage the server, and those with its director's role."""
    user = interaction.user
    if not isinstance(user, discord.Member):
        raise RefusedError(AccessRefusal.SERVERS_ONLY)
    role_id = (await servers.settings(core, user.guild.id)).director_role
    if not (interaction.permissions.manage_guild or role_id in [role.id for role in user.roles]):
        raise RefusedError(AccessRefusal.DIRECTORS_ONLY)
