"""Noticing that a server has removed the bot, or taken it back."""

import discord

from bot.chat.client import Cog
from bot.members import servers


class Presence(Cog):
    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_remove")
    async def changed(self, guild: discord.Guild) -> None:
        present = self.bot.get_guild(guild.id) is not None
        await servers.note_presence(self.core, guild.id, present=present)
