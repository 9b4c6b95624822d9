"""A player's own choices."""

from typing import Literal

from discord import Interaction, app_commands

from bot.services import preferences as stored
from bot.ui.client import BackgammonBot, Cog
from bot.ui.preferences import preferences_post
from bot.ui.reply import Reply


class Preferences(Cog):
    @app_commands.command()
    async def preferences(
        self,
        interaction: Interaction,
        auto: bool | None = None,
        confirm: bool | None = None,
        board: Literal["picture", "text"] | None = None,
        theme: Literal["classic", "night", "contrast"] | None = None,
        home: Literal["right", "left"] | None = None,
    ) -> None:
        """See or change how you play.

        Args:
            auto: Roll for me when I can't double, and make my forced plays
            confirm: The Double and Drop buttons ask once more
            board: A picture, or Unicode text
            theme: The picture's colours; contrast is safe for colour-blind players
            home: The side that my home board is on
        """
        given = {
            "auto": auto,
            "confirm": confirm,
            "text_board": board and board == "text",
            "theme": theme,
            "home_left": home and home == "left",
        }
        changes = {name: value for name, value in given.items() if value is not None}
        use_case = stored.change if changes else stored.of
        liked = await use_case(self.club, interaction.user.id, **changes)
        await Reply.to(interaction).private(preferences_post(liked))


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Preferences(bot))
