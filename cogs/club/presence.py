"""Noticing that a server has removed the bot, or taken it back."""

import discord

from bot.services.club import servers
from bot.ui.client import BackgammonBot, Cog


class Presence(Cog):
    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_remove")
    async def changed(self, guild: discord.Guild) -> None:
        present = self.bot.get_guild(guild.id) is not None
        await servers.note_presence(self.core, guild.id, present=present)


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Presence(bot))
