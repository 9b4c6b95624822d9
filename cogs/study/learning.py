"""Learning the game and the bot, and following one's own play."""

from discord import Interaction, app_commands

from bot.chat.buttons import button
from bot.chat.client import Cog
from bot.chat.reply import Reply
from bot.engine.rules import Rules, Variant
from bot.errors import RefusedError
from bot.members import preferences
from bot.play import lookup
from bot.play.posts.choices import VARIANTS
from bot.play.posts.help import how_to_play_post
from bot.render.scene import Theme
from bot.study import progress, uploads
from bot.study.posts.odds import odds_post
from bot.study.posts.progress import progress_post, uploads_post
from bot.study.posts.rules import PAGES, rules_post
from bot.time_limits import in_thread


class Learning(Cog):
    @button("how-to-play")
    async def how_to_play(self, interaction: Interaction) -> None:
        try:
            here = await lookup.current(self.core, None, interaction.channel_id)
            rules = here.view.terms.rules
        except RefusedError:  # The button has outlived its match.
            rules = Rules(0)
        await Reply.to(interaction).private(how_to_play_post(rules))

    @app_commands.command()
    @app_commands.choices(
        page=[
            app_commands.Choice(name=title, value=number)
            for number, (title, _) in enumerate(PAGES.values(), 1)
        ]
    )
    async def rules(self, interaction: Interaction, page: int = 1) -> None:
        """Learn backgammon, in short pages with pictures.

        Args:
            page: Where to start
        """
        await self.turn_page(interaction, page)

    @button("rules")
    async def turn_page(self, interaction: Interaction, page: int) -> None:
        reply = Reply.to(interaction)
        liked = await preferences.of(self.core, interaction.user.id)
        computer = not self.core.analyst.why_off
        await reply.show(rules_post(page, liked, may_attach=reply.may_attach, computer=computer))


class OddsCommand(Cog):
    @app_commands.command()
    async def odds(self, interaction: Interaction) -> None:
        """Count the rolls that hit and enter, privately. Off in a rated match."""
        update = await lookup.current(self.core, None, interaction.channel_id)
        lookup.require_begun(update.view)
        await Reply.to(interaction).private(odds_post(update, interaction.user.id))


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
