"""Following one's own play over time."""

from discord import Interaction, app_commands

from bot.engine.rules import Variant
from bot.render.scene import Theme
from bot.services.play import preferences
from bot.services.study import progress, uploads
from bot.time_limits import in_thread
from bot.ui.buttons import button
from bot.ui.client import BackgammonBot, Cog
from bot.ui.play.choices import VARIANTS
from bot.ui.reply import Reply
from bot.ui.study.progress import progress_post, uploads_post


class Progress(Cog):
    @app_commands.command()
    @app_commands.choices(variant=VARIANTS)
    async def progress(self, interaction: Interaction, variant: str | None = None) -> None:
        """See your PR over time and where you lose most, privately.

        Args:
            variant: Count only this way to play
        """
        reply, user_id = Reply.to(interaction), interaction.user.id
        found = await progress.of(self.core, user_id, Variant(variant) if variant else None)
        theme = Theme((await preferences.of(self.core, user_id)).theme)
        await reply.private(
            await in_thread(progress_post, found, theme, may_attach=reply.may_attach)
        )

    @button("uploads")
    async def list_uploads(self, interaction: Interaction) -> None:
        claimed = await uploads.claimed(self.core, interaction.user.id)
        await Reply.to(interaction).private(uploads_post(claimed, 1))

    @button("uploads-page")
    async def turn_page(self, interaction: Interaction, page: int) -> None:
        claimed = await uploads.claimed(self.core, interaction.user.id)
        await Reply.to(interaction).update(uploads_post(claimed, page))


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Progress(bot))
