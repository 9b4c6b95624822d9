"""What the bot must be allowed to do."""

import discord

from bot.errors import RefusedError
from bot.services.club import servers
from bot.services.core import Core

WANTED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "create_public_threads": "Create Public Threads",
}


def to_play(*, in_thread: bool) -> tuple[str, ...]:
    """Without Attach Files the board is text, so that one is not needed."""
    send = "send_messages_in_threads" if in_thread else "send_messages"
    return "view_channel", send, "embed_links"


def lacking(permissions: discord.Permissions, *needed: str) -> str:
    """The names of the missing ones, as Discord's settings show them."""
    return " and ".join(f"**{_NAMES[name]}**" for name in needed if not getattr(permissions, name))


def require(interaction: discord.Interaction, *needed: str) -> None:
    if interaction.guild_id and (missing := lacking(interaction.app_permissions, *needed)):
        raise RefusedError(
            f"I lack the permission {missing} in this channel. "
            "Ask an admin to allow it, or use another channel."
        )


def require_to_play(interaction: discord.Interaction) -> None:
    require(interaction, *to_play(in_thread=isinstance(interaction.channel, discord.Thread)))


def why_no_thread(interaction: discord.Interaction) -> str | None:
    channel = interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        return "I can't open a thread here."
    needed = "create_public_threads", "send_messages_in_threads"
    if missing := lacking(interaction.app_permissions, *needed):
        return f"I lack the permission {missing} to open a thread."
    return None


def require_manager(interaction: discord.Interaction) -> None:
    if not interaction.permissions.manage_guild:
        raise RefusedError("That is for members with the **Manage Server** permission.")


async def require_director(interaction: discord.Interaction, core: Core) -> None:
    """Those who can manage the server, and those with its director's role."""
    user = interaction.user
    if not isinstance(user, discord.Member):
        raise RefusedError("That works only in a server.")
    role_id = (await servers.settings(core, user.guild.id)).director_role
    if not (interaction.permissions.manage_guild or role_id in [role.id for role in user.roles]):
        raise RefusedError(
            "That is for directors, and for members with the **Manage Server** permission."
        )
