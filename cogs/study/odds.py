"""Counting shots."""

from discord import Interaction, app_commands

from bot.services.play import lookup
from bot.ui.client import BackgammonBot, Cog
from bot.ui.reply import Reply
from bot.ui.study.odds import odds_post


class Odds(Cog):
    @app_commands.command()
    async def odds(self, interaction: Interaction) -> None:
        """Count the rolls that hit and enter, privately. Off in a rated match."""
        update = await lookup.current(self.core, None, interaction.channel_id)
        lookup.require_begun(update.view)
        await Reply.to(interaction).private(odds_post(update, interaction.user.id))


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Odds(bot))
