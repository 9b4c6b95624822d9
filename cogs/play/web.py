"""Getting to the board in the browser."""

from dataclasses import replace
from datetime import timedelta

from discord import Interaction, app_commands

from bot.chat.client import Cog, person
from bot.chat.posts import Link, Post
from bot.chat.reply import Reply
from bot.core.addresses import sign_in_path
from bot.errors import Refusal, RefusedError
from bot.language import N_, _
from bot.members import sign_ins


class WebRefusal(Refusal):
    NO_PAGES = N_("Whoever runs this bot has not switched on the board in the browser.")


class Web(Cog):
    @app_commands.command()
    async def web(self, interaction: Interaction) -> None:
        """Get your private link to play in the browser."""
        if not self.core.site:
            raise RefusedError(WebRefusal.NO_PAGES)
        user, named = interaction.user, person(interaction.user)
        if named.name != user.name:  # Anyone can take another's display name.
            named = replace(named, name=f"{named.name} (@{user.name})")
        link = self.core.site + sign_in_path(await sign_ins.new_link(self.core, named))
        text = _(
            "This link signs you in to play in the browser. It lasts {link}, and the browser then "
            "remembers you for {browser}. Give it to nobody: they could play as you.",
            link=timedelta(seconds=sign_ins.LINK_LASTS),
            browser=timedelta(seconds=sign_ins.BROWSER_LASTS),
        )
        await Reply.to(interaction).private(
            Post(f"{text}\n{link}", rows=[[Link(_("Sign in"), link)]])
        )
