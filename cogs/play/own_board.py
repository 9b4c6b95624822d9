"""Playing on a private board: ahead, or a turn of any match from anywhere."""

from contextlib import suppress

from discord import Interaction

from bot.chat.buttons import button
from bot.chat.client import Cog
from bot.chat.reply import Reply
from bot.engine.events import Event, Kind
from bot.language import _
from bot.members import access
from bot.play import ahead, games, posting
from bot.play.model.actions import (
    AnswerOffer,
    Decision,
    Finish,
    Move,
    Participant,
    PlayerAction,
    Stop,
)
from bot.play.model.views import OwnBoard
from bot.play.posts.controls import Confirmation, second_thought, tutor_warning
from bot.play.posts.own_board import own_board_post, subject_of
from bot.play.posts.taps import move_of, read_taps
from bot.play.refusals import StaleError
from bot.play.step import TutorWarning
from bot.play.store.tables import MatchKey, OwnMatchKey
from bot.play.submitting import submit


class OwnBoards(Cog):
    async def _show(
        self,
        interaction: Interaction,
        board: OwnBoard,
        *,
        anew: bool = False,
        taps: str = "",
        page: int = 0,
        question: Confirmation | None = None,
        note: str | None = None,
    ) -> None:
        reply, view, following = Reply.to(interaction), board.view, None
        if board.ahead or not board.can_act:
            following = await games.next_waiting(self.core, view.players[board.seat].id, view.id)
        post = own_board_post(
            board,
            may_attach=reply.may_attach,
            taps=read_taps(taps),
            page=page,
            question=question,
            following=following,
            note=note,
        )
        await (reply.private(post) if anew else reply.update(post))

    async def _marked(self, interaction: Interaction, match_id: int, mark: int) -> OwnBoard | None:
        """The board, if it is still the one that was clicked. Otherwise it is redrawn."""
        board = await ahead.look(self.core, interaction.user.id, match_id, mark)
        if board.mark == mark and board.can_act:
            return board
        await self._show(interaction, board, note=_("The match has moved on since then."))
        return None

    async def _act(
        self,
        interaction: Interaction,
        match_id: int,
        mark: int,
        action: Decision | Move,
        *,
        tutored: bool = False,
        taps: str = "",
    ) -> None:
        user_id, question, note = interaction.user.id, None, None
        try:
            board = await ahead.act(
                self.core, user_id, match_id, mark, action, tutored=tutored, privately=True
            )
        except StaleError as stale:
            board, note = await ahead.look(self.core, user_id, match_id), stale.sentence()
        except TutorWarning as warning:
            board = await ahead.look(self.core, user_id, match_id)
            if board.mark == mark:
                question = tutor_warning(subject_of(board), warning.event, warning.loss, taps)
        await self._show(
            interaction, board, taps=taps if question else "", question=question, note=note
        )

    @button("ahead")
    async def play_ahead(self, interaction: Interaction, match_id: MatchKey) -> None:
        board = await ahead.go_on(self.core, interaction.user.id, match_id)
        own_turn = board.can_act and not board.ahead
        note = _("It is your real turn, so there is nothing to play ahead.") if own_turn else None
        await self._show(interaction, board, anew=True, note=note)

    @button("own-ahead")
    async def go_on(self, interaction: Interaction, match_id: OwnMatchKey) -> None:
        await self._show(interaction, await ahead.go_on(self.core, interaction.user.id, match_id))

    @button("own-open")
    async def bring_up(self, interaction: Interaction, match_id: OwnMatchKey) -> None:
        """Show the board below a list, which stays."""
        await self._open(interaction, match_id, anew=True)

    @button("own-next")
    async def next_match(self, interaction: Interaction, match_id: OwnMatchKey) -> None:
        await self._open(interaction, match_id, anew=False)

    async def _open(self, interaction: Interaction, match_id: int, *, anew: bool) -> None:
        board = await ahead.look(self.core, interaction.user.id, match_id)
        await access.require_to_play(self.core, board.view, interaction.user.id)
        await self._show(interaction, board, anew=anew)
        if board.can_act and not board.ahead:
            await posting.seen(self.core, match_id, interaction.user.id, on_page=False)

    @button("own-act")
    async def act(
        self, interaction: Interaction, match_id: OwnMatchKey, mark: int, decision: Decision
    ) -> None:
        await self._act(interaction, match_id, mark, decision, tutored=True)

    @button("own-act-anyway")
    async def act_anyway(
        self, interaction: Interaction, match_id: OwnMatchKey, mark: int, decision: Decision
    ) -> None:
        await self._act(interaction, match_id, mark, decision)

    @button("own-ask")
    async def ask(
        self, interaction: Interaction, match_id: OwnMatchKey, mark: int, decision: Decision
    ) -> None:
        if not (board := await self._marked(interaction, match_id, mark)):
            return
        view = board.view
        if view.players[board.seat].preferences.confirm and decision.asks_again:
            view.match.apply(Event(Kind(decision), board.seat))
            question = second_thought(view.match.state, subject_of(board), decision)
            await self._show(interaction, board, question=question)
        else:
            await self.act(interaction, match_id, mark, decision)

    @button("own-back")
    async def back(self, interaction: Interaction, match_id: OwnMatchKey, mark: int) -> None:
        if board := await self._marked(interaction, match_id, mark):
            await self._show(interaction, board)

    @button("own-tap", "own-undo")
    async def tap(
        self, interaction: Interaction, match_id: OwnMatchKey, mark: int, taps: str
    ) -> None:
        await self.more(interaction, match_id, mark, 0, taps)

    @button("own-more")
    async def more(
        self, interaction: Interaction, match_id: OwnMatchKey, mark: int, page: int, taps: str
    ) -> None:
        if board := await self._marked(interaction, match_id, mark):
            await self._show(interaction, board, taps=taps, page=page)

    @button("own-confirm")
    async def confirm(
        self, interaction: Interaction, match_id: OwnMatchKey, mark: int, taps: str
    ) -> None:
        await self._act(interaction, match_id, mark, move_of(taps), tutored=True, taps=taps)

    @button("own-confirm-anyway")
    async def confirm_anyway(
        self, interaction: Interaction, match_id: OwnMatchKey, mark: int, taps: str
    ) -> None:
        await self._act(interaction, match_id, mark, move_of(taps))

    @button("own-finish")
    async def finish(self, interaction: Interaction, match_id: OwnMatchKey, version: int) -> None:
        await self._submit(interaction, match_id, version, Finish())

    @button("own-stop")
    async def stop(self, interaction: Interaction, match_id: OwnMatchKey, version: int) -> None:
        await self._submit(interaction, match_id, version, Stop())

    @button("own-accept")
    async def accept_offer(
        self, interaction: Interaction, match_id: OwnMatchKey, version: int, seat: int
    ) -> None:
        await self._submit(interaction, match_id, version, AnswerOffer(seat, accept=True))

    @button("own-refuse")
    async def refuse_offer(
        self, interaction: Interaction, match_id: OwnMatchKey, version: int, seat: int
    ) -> None:
        await self._submit(interaction, match_id, version, AnswerOffer(seat, accept=False))

    async def _submit(
        self, interaction: Interaction, match_id: int, version: int, action: PlayerAction
    ) -> None:
        user_id = interaction.user.id
        with suppress(StaleError):
            await submit(self.core, Participant(user_id, privately=True), match_id, version, action)
        await self._show(interaction, await ahead.look(self.core, user_id, match_id))
