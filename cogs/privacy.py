"""What is stored about a person."""

from typing import Literal

from discord import Interaction, app_commands

from bot.chat.buttons import button
from bot.chat.client import Cog
from bot.chat.posts import Post
from bot.chat.reply import Reply
from bot.core.clock import HOUR
from bot.core.limits import Rate
from bot.language import _
from bot.members.refusals import MemberRefusal
from bot.play.posts.challenges import close_message
from bot.privacy import own_data
from bot.privacy.posts import erase_question, erased_post, export_post
from bot.time_limits import in_thread

_EXPORTS = Rate(5, HOUR, MemberRefusal.TOO_MANY_DATA_EXPORTS)


class MyData(Cog):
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
        self.core.limits.spend(_EXPORTS, interaction.user.id)
        data = await own_data.export(self.core, interaction.user.id)
        await Reply.to(interaction).private(await in_thread(export_post, data))

    @button("erase-my-data")
    async def erase(self, interaction: Interaction) -> None:
        resigned, challenges = await own_data.erase(self.core, interaction.user.id)
        await Reply.to(interaction).update(erased_post(resigned))
        for challenge in challenges:
            await close_message(
                self.bot, challenge, lambda: Post(_("This challenge is no longer open."))
            )

    @button("keep-my-data")
    async def keep(self, interaction: Interaction) -> None:
        await Reply.to(interaction).update(Post(_("Nothing was erased.")))
