"""Counting shots."""

from discord import Interaction, app_commands

from bot.chat.client import Cog
from bot.chat.reply import Reply
from bot.play import lookup
from bot.study.posts.odds import odds_post


class OddsCommand(Cog):
    @app_commands.command()
    async def odds(self, interaction: Interaction) -> None:
        """Count the rolls that hit and enter, privately. Off in a rated match."""
        update = await lookup.current(self.core, None, interaction.channel_id)
        lookup.require_begun(update.view)
        await Reply.to(interaction).private(odds_post(update, interaction.user.id))
