"""Which language a message is in.

A handler speaks to its player, from admission on, and a job to its server. So only what a handler
says to everyone needs `publicly` or `in_place` around its wording.
"""

from contextlib import AbstractContextManager
from typing import Protocol, cast

import discord

from bot.core.work import Core
from bot.language import speaking


class _HasCore(Protocol):
    core: Core


def core_of(client: discord.Client) -> Core:
    return cast(_HasCore, client).core


def own_language(interaction: discord.Interaction) -> str:
    return core_of(interaction.client).languages.of_player(
        interaction.user.id, interaction.locale.value
    )


def public_language(interaction: discord.Interaction) -> str:
    if interaction.guild_id is None:
        return own_language(interaction)
    return core_of(interaction.client).languages.of_server(interaction.guild_id)


def publicly(interaction: discord.Interaction) -> AbstractContextManager[None]:
    return speaking(public_language(interaction))


def in_place(interaction: discord.Interaction) -> AbstractContextManager[None]:
    """Speak the language of the clicked message, whoever can see it."""
    public = interaction.message and not interaction.message.flags.ephemeral
    return publicly(interaction) if public else speaking(own_language(interaction))
