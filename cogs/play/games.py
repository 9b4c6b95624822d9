"""Finding one's matches."""

from discord import Interaction, app_commands

from bot.services.play import games
from bot.ui.buttons import button
from bot.ui.client import BackgammonBot, Cog
from bot.ui.play.games import games_post
from bot.ui.reply import Reply


class Games(Cog):
    @app_commands.command()
    async def games(self, interaction: Interaction) -> None:
        """List your open matches, those that wait for you first."""
        await self.turn_page(interaction, 1)

    @button("games")
    async def turn_page(self, interaction: Interaction, page: int) -> None:
        user_id = interaction.user.id
        await Reply.to(interaction).show(
            games_post(await games.of(self.core, user_id), user_id, page)
        )


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Games(bot))
