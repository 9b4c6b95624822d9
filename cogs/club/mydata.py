"""What is stored about a person."""

from typing import Literal

from discord import Interaction, app_commands

from bot.language import _
from bot.services.club import privacy
from bot.time_limits import in_thread
from bot.ui.buttons import button
from bot.ui.client import BackgammonBot, Cog
from bot.ui.club.mydata import erase_question, erased_post, export_post
from bot.ui.play.challenges import close_message
from bot.ui.posts import Post
from bot.ui.reply import Reply
from bot.ui.throttle import Throttle, TooOften


class MyData(Cog):
    def __init__(self, bot: BackgammonBot) -> None:
        super().__init__(bot)
        self._exports = Throttle(self.core.clock, 5, 3600, TooOften.DATA_EXPORTS)

    @app_commands.command()
    async def mydata(
        self, interaction: Interaction, action: Literal["export", "erase"] = "export"
    ) -> None:
        """Export or erase what I store about you.

        Args:
            action: Erasing asks you to confirm
        """
        if action == "erase":
            await Reply.to(interaction).private(erase_question())
            return
        self._exports.check(interaction.user.id)
        data = await privacy.export(self.core, interaction.user.id)
        await Reply.to(interaction).private(await in_thread(export_post, data))

    @button("erase-my-data")
    async def erase(self, interaction: Interaction) -> None:
        resigned, challenges = await privacy.erase(self.core, interaction.user.id)
        await Reply.to(interaction).update(erased_post(resigned))
        for challenge in challenges:
            await close_message(
                self.bot, challenge, lambda: Post(_("This challenge is no longer open."))
            )

    @button("keep-my-data")
    async def keep(self, interaction: Interaction) -> None:
        await Reply.to(interaction).update(Post(_("Nothing was erased.")))


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(MyData(bot))
