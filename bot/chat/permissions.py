"""What the bot must be allowed to do."""

from typing import TypeVar

import discord
from discord import app_commands

from bot.chat.refusals import ChatRefusal
from bot.core.places import NoThread, Permission
from bot.errors import RefusedError

_Command = TypeVar("_Command")

WANTED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


def servers_only(command: _Command) -> _Command:
    """Keep a command to servers. discord.py merges `guild_only` with the tree's contexts."""
    return app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(command)


def to_play(*, in_thread: bool) -> tuple[str, ...]:
    """List the permissions that play needs. Without Attach Files the board is text."""
    send = "send_messages_in_threads" if in_thread else "send_messages"
    return "view_channel", send, "embed_links"


def lacking(permissions: discord.Permissions, *needed: str) -> list[Permission]:
    return [Permission[name.upper()] for name in needed if not getattr(permissions, name)]


def require(interaction: discord.Interaction, *needed: str) -> None:
    if interaction.guild_id and (missing := lacking(interaction.app_permissions, *needed)):
        raise RefusedError(
            ChatRefusal.BOT_LACKS_PERMISSION, permissions=missing, count=len(missing)
        )


def require_to_play(interaction: discord.Interaction) -> None:
    require(interaction, *to_play(in_thread=isinstance(interaction.channel, discord.Thread)))


def why_no_thread(interaction: discord.Interaction) -> NoThread | None:
    channel = interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel):
        return NoThread()
    needed = "create_public_threads", "send_messages_in_threads"
    if missing := lacking(interaction.app_permissions, *needed):
        return NoThread(tuple(missing))
    return None


def may_write(interaction: discord.Interaction) -> bool:
    """Tell whether a member could write there themselves, and so may have the bot post for them."""
    may, threaded = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    return may.send_messages_in_threads if threaded else may.send_messages


def require_manager(interaction: discord.Interaction) -> None:
    if not interaction.permissions.manage_guild:
        raise RefusedError(ChatRefusal.MANAGERS_ONLY)
