"""Looking at the match in this channel."""

from discord import Interaction, app_commands

from bot.formats import gnubg_id, xgid
from bot.model.matches import MatchView
from bot.services.play import preferences, screens, sessions
from bot.ui.client import BackgammonBot, Cog, button, request
from bot.ui.play.board import private_board
from bot.ui.reply import Reply
from bot.ui.study.odds import odds_post


class Board(Cog):
    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        """Show the board: again with its buttons on your turn, otherwise privately."""
        view = await sessions.look(self.core, request(interaction))
        seat = view.seat_of(interaction.user.id)
        if seat == view.match.state.decider or (seat is not None and view.claimable):
            action = screens.bring_board_down(self.core, request(interaction))
            await self.presenter.act(Reply.to(interaction), action)
        else:
            await self._privately(interaction, view)

    @button("side")
    async def my_side(self, interaction: Interaction, match_id: int) -> None:
        view = await sessions.look(self.core, request(interaction, match_id))
        await self._privately(interaction, view)

    async def _privately(self, interaction: Interaction, view: MatchView) -> None:
        reply, user_id = Reply.to(interaction), interaction.user.id
        liked = await preferences.of(self.core, user_id)
        await reply.private(private_board(view, user_id, liked, may_attach=reply.may_attach))

    @app_commands.command()
    async def position(self, interaction: Interaction) -> None:
        """Get the position's XGID and GNU Backgammon ID, privately."""
        view = await sessions.look(self.core, request(interaction))
        state = view.match.state
        if view.seat_of(interaction.user.id):
            state = state.swapped()
        await Reply.to(interaction).private(f"`{xgid(state)}`\nGNU ID: `{gnubg_id(state)}`")

    @app_commands.command()
    async def odds(self, interaction: Interaction) -> None:
        """Count the rolls that hit and enter, privately. Off in a rated match."""
        view = await sessions.look(self.core, request(interaction))
        await Reply.to(interaction).private(odds_post(view, interaction.user.id))


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Board(bot))
