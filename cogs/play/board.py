"""Looking at the match in this channel, here or in the browser."""

from dataclasses import replace
from datetime import timedelta

from discord import Interaction, app_commands

from bot.chat.buttons import button
from bot.chat.client import Cog, person
from bot.chat.posts import Link, Post
from bot.chat.reply import Reply
from bot.core.addresses import sign_in_path
from bot.errors import Refusal, RefusedError
from bot.formats import gnubg_id, xgid
from bot.language import N_, _
from bot.members import preferences, sign_ins
from bot.play import lookup, posting
from bot.play.model.views import MatchView
from bot.play.posts.board import private_board
from bot.play.posts.presenter import MatchCog, participant
from bot.play.store.tables import MatchKey


class Board(MatchCog):
    async def _look(self, interaction: Interaction, match_id: int | None = None) -> MatchView:
        view = (await lookup.current(self.core, match_id, interaction.channel_id)).view
        lookup.require_begun(view)
        return view

    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        """Show the board: again with its buttons on your turn, otherwise privately."""
        view = await self._look(interaction)
        seat = view.seat_of(interaction.user.id)
        if seat == view.match.state.decider or (seat is not None and view.claimable):
            action = posting.bring_board_down(self.core, participant(interaction))
            await self.presenter.act(Reply.to(interaction), action)
        else:
            await self._privately(interaction, view)

    @button("side")
    async def my_side(self, interaction: Interaction, match_id: MatchKey) -> None:
        await self._privately(interaction, await self._look(interaction, match_id))

    async def _privately(self, interaction: Interaction, view: MatchView) -> None:
        reply, user_id = Reply.to(interaction), interaction.user.id
        liked = await preferences.of(self.core, user_id)
        await reply.private(private_board(view, user_id, liked, may_attach=reply.may_attach))

    @app_commands.command()
    async def position(self, interaction: Interaction) -> None:
        """Get the position's XGID and GNU Backgammon ID, privately."""
        view = await self._look(interaction)
        state = view.match.state
        if view.seat_of(interaction.user.id):
            state = state.swapped()
        ids = _("`{xgid}`\nGNU ID: `{gnubg}`", xgid=xgid(state), gnubg=gnubg_id(state))
        await Reply.to(interaction).private(ids)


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
