"""Looking at the match in this channel, here or in the browser."""

from discord import Interaction, app_commands

from bot.chat.buttons import button
from bot.chat.client import Cog, asker
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.core.addresses import match_path
from bot.errors import RefusedError
from bot.formats import gnubg_id, xgid
from bot.language import _
from bot.members import access, preferences
from bot.members.posts.sign_in import send_link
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


class Web(Cog):
    @app_commands.command()
    async def web(self, interaction: Interaction) -> None:
        """Get your private link to play in the browser."""
        await send_link(interaction)

    @button("sign-in")
    async def sign_in(self, interaction: Interaction, match_id: MatchKey) -> None:
        view = await lookup.view(self.core, match_id)
        if not await access.may_follow(asker(interaction), view):
            raise RefusedError(ChatRefusal.FOREIGN_BUTTON)
        await send_link(interaction, match_path(view.id, view.key))
