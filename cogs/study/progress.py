"""Following one's own play over time."""

from discord import Interaction, app_commands

from bot.chat.buttons import button
from bot.chat.client import Cog
from bot.chat.reply import Reply
from bot.engine.rules import Variant
from bot.members import preferences
from bot.play.posts.choices import VARIANTS
from bot.render.scene import Theme
from bot.study import progress, uploads
from bot.study.posts.progress import progress_post, uploads_post
from bot.time_limits import in_thread


class ProgressCommand(Cog):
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
