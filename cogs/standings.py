"""How the server's players stand."""

from discord import Interaction, app_commands

from bot.services import leaderboard
from bot.ui.client import BackgammonBot, Cog, button, server
from bot.ui.leaderboard import leaderboard_post
from bot.ui.posts import Post
from bot.ui.reply import Reply


class Standings(Cog):
    async def _page(self, interaction: Interaction, number: int) -> Post:
        page = await leaderboard.page(self.club, server(interaction), interaction.user.id, number)
        return leaderboard_post(page, interaction.user.display_name)

    @app_commands.command()
    @app_commands.guild_only()
    async def leaderboard(
        self, interaction: Interaction, page: app_commands.Range[int, 1] = 1
    ) -> None:
        """See this server's ratings.

        Args:
            page: Which page
        """
        await Reply.to(interaction).send(await self._page(interaction, page))

    @button("leaderboard")
    async def turn_page(self, interaction: Interaction, number: int) -> None:
        await Reply.to(interaction).update(await self._page(interaction, number))


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Standings(bot))
