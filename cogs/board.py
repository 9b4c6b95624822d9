"""Looking at the match in this channel."""

from discord import Interaction, app_commands

from bot.formats import gnubg_id, xgid
from bot.services import preferences, screens, sessions
from bot.storage.records import Session
from bot.ui.board import private_board
from bot.ui.client import BackgammonBot, Cog, button, request
from bot.ui.odds import odds_post
from bot.ui.reply import Reply


class Board(Cog):
    @app_commands.command()
    async def board(self, interaction: Interaction) -> None:
        """Show the board: again with its buttons on your turn, otherwise privately."""
        session = await sessions.look(self.club, request(interaction))
        seat = session.seat_of(interaction.user.id)
        if seat == session.match.state.decider or (seat is not None and session.claimable):
            action = screens.bring_board_down(self.club, request(interaction))
            await self.presenter.act(Reply.to(interaction), action)
        else:
            await self._privately(interaction, session)

    @button("side")
    async def my_side(self, interaction: Interaction, match_id: int) -> None:
        session = await sessions.look(self.club, request(interaction, match_id))
        await self._privately(interaction, session)

    async def _privately(self, interaction: Interaction, session: Session) -> None:
        reply, user_id = Reply.to(interaction), interaction.user.id
        liked = await preferences.of(self.club, user_id)
        await reply.private(private_board(session, user_id, liked, may_attach=reply.may_attach))

    @app_commands.command()
    async def position(self, interaction: Interaction) -> None:
        """Get the position's XGID and GNU Backgammon ID, privately."""
        session = await sessions.look(self.club, request(interaction))
        state = session.match.state
        if session.seat_of(interaction.user.id):
            state = state.swapped()
        await Reply.to(interaction).private(f"`{xgid(state)}`\nGNU ID: `{gnubg_id(state)}`")

    @app_commands.command()
    async def odds(self, interaction: Interaction) -> None:
        """Count the rolls that hit and enter, privately. Off in a rated match."""
        session = await sessions.look(self.club, request(interaction))
        await Reply.to(interaction).private(odds_post(session, interaction.user.id))


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Board(bot))
