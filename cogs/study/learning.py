"""Learning the game and the bot."""

from discord import Interaction, app_commands

from bot.chat.buttons import button
from bot.chat.client import Cog
from bot.chat.reply import Reply
from bot.engine.rules import Rules
from bot.errors import RefusedError
from bot.members import preferences
from bot.play import lookup
from bot.play.posts.help import help_post, how_to_play_post
from bot.study.posts.rules import PAGES, rules_post


class Learning(Cog):
    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        """See what I can do."""
        await Reply.to(interaction).private(help_post())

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
