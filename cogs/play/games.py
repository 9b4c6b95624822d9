"""Finding one's matches."""

from discord import Interaction, app_commands

from bot.chat.buttons import button
from bot.chat.client import Cog
from bot.chat.reply import Reply
from bot.play import games
from bot.play.posts.games import games_post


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
