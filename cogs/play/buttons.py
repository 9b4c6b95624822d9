"""Playing by the buttons of a board."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from discord import Interaction

from bot.chat.buttons import button
from bot.chat.posts import Post
from bot.chat.readers import in_place
from bot.chat.reply import Reply
from bot.chat.requests import DISCORD_TROUBLE
from bot.language import _
from bot.members import preferences
from bot.play import lookup, posting
from bot.play.model.actions import (
    AnswerOffer,
    ClaimWin,
    Decision,
    Finish,
    GiveTime,
    PlayerAction,
    Stop,
)
from bot.play.model.views import MatchView, Update
from bot.play.posts.board import board_post
from bot.play.posts.controls import (
    Confirmation,
    Subject,
    private_warning,
    second_thought,
    tutor_warning,
)
from bot.play.posts.presenter import MatchCog, participant
from bot.play.posts.taps import move_of, read_taps
from bot.play.refusals import StaleError
from bot.play.step import TutorWarning
from bot.play.store.tables import MatchKey
from bot.play.submitting import submit


class BoardButtons(MatchCog):
    async def _submit(
        self,
        interaction: Interaction,
        match_id: int,
        version: int,
        action: PlayerAction,
        *,
        tutored: bool = False,
        taps: str = "",
    ) -> None:
        reply, who = Reply.to(interaction), participant(interaction)
        try:
            doing = submit(self.core, who, match_id, version, action, tutored=tutored)
            await self.presenter.take_turn(reply, doing)
        except TutorWarning as warning:
            update = warning.update
            if not update.view.terms.level:
                await reply.private(private_warning(update.view, warning.event, warning.loss))
                return
            with in_place(interaction):
                asked = tutor_warning(Subject.of(update.view), warning.event, warning.loss, taps)
                await reply.update(board_post(update, may_attach=reply.may_attach, question=asked))

    async def _redraw(
        self,
        interaction: Interaction,
        change: Awaitable[Update],
        ask: Callable[[MatchView], Confirmation] | None = None,
        page: int = 0,
    ) -> None:
        """Redraw the clicked board, where the match has not changed."""
        reply = Reply.to(interaction)
        async with self.presenter.turn_in(interaction.channel_id):
            update = await self.presenter.outcome(reply, change)
            with in_place(interaction):
                question = ask(update.view) if ask else None
                await reply.update(
                    board_post(update, may_attach=reply.may_attach, question=question, page=page)
                )
        await self.presenter.tell_of_dropped_line(reply, update.view)

    @button("act")
    async def act(
        self, interaction: Interaction, match_id: MatchKey, version: int, decision: Decision
    ) -> None:
        await self._submit(interaction, match_id, version, decision, tutored=True)

    @button("act-anyway")
    async def act_anyway(
        self, interaction: Interaction, match_id: MatchKey, version: int, decision: Decision
    ) -> None:
        await self._submit(interaction, match_id, version, decision)

    @button("ask")
    async def ask(
        self, interaction: Interaction, match_id: MatchKey, version: int, decision: Decision
    ) -> None:
        liked = await preferences.of(self.core, interaction.user.id)
        if not (liked.confirm and decision.asks_again):
            await self.act(interaction, match_id, version, decision)
            return
        checked = posting.consider(self.core, participant(interaction), match_id, version, decision)
        await self._redraw(
            interaction,
            checked,
            lambda view: second_thought(view.match.state, Subject.of(view), decision),
        )

    @button("back")
    async def back(self, interaction: Interaction, match_id: MatchKey, version: int) -> None:
        await self.more(interaction, match_id, version, 0)

    @button("more")
    async def more(
        self, interaction: Interaction, match_id: MatchKey, version: int, page: int, _taps: str = ""
    ) -> None:
        found = lookup.on_turn(self.core, participant(interaction), match_id, version)
        await self._redraw(interaction, found, page=page)

    @button("tap", "undo")
    async def tap(
        self, interaction: Interaction, match_id: MatchKey, version: int, taps: str
    ) -> None:
        who = participant(interaction)
        await self._redraw(
            interaction, posting.tap(self.core, who, match_id, version, read_taps(taps))
        )

    @button("confirm")
    async def confirm(
        self, interaction: Interaction, match_id: MatchKey, version: int, taps: str
    ) -> None:
        await self._submit(interaction, match_id, version, move_of(taps), tutored=True, taps=taps)

    @button("confirm-anyway")
    async def confirm_anyway(
        self, interaction: Interaction, match_id: MatchKey, version: int, taps: str
    ) -> None:
        await self._submit(interaction, match_id, version, move_of(taps))

    @button("finish")
    async def finish(self, interaction: Interaction, match_id: MatchKey, version: int) -> None:
        await self._submit(interaction, match_id, version, Finish())

    @button("stop")
    async def stop(self, interaction: Interaction, match_id: MatchKey, version: int) -> None:
        await self._submit(interaction, match_id, version, Stop())

    @button("claim")
    async def claim_win(self, interaction: Interaction, match_id: MatchKey, version: int) -> None:
        await self._submit(interaction, match_id, version, ClaimWin())

    @button("give-time")
    async def give_time(self, interaction: Interaction, match_id: MatchKey, version: int) -> None:
        await self._submit(interaction, match_id, version, GiveTime())

    @button("accept-offer")
    async def accept_offer(
        self, interaction: Interaction, match_id: MatchKey, version: int, seat: int
    ) -> None:
        await self._answer(interaction, match_id, version, AnswerOffer(seat, accept=True))

    @button("refuse-offer")
    async def refuse_offer(
        self, interaction: Interaction, match_id: MatchKey, version: int, seat: int
    ) -> None:
        await self._answer(interaction, match_id, version, AnswerOffer(seat, accept=False))

    async def _answer(
        self, interaction: Interaction, match_id: int, version: int, answer: AnswerOffer
    ) -> None:
        reply = Reply.to(interaction)
        try:
            answering = submit(self.core, participant(interaction), match_id, version, answer)
            await self.presenter.act(reply, answering)
        except StaleError:
            # Its buttons could not be removed at the time.
            with suppress(*DISCORD_TROUBLE), in_place(interaction):
                await reply.update(Post(_("That offer to resign has lapsed.")))
            raise
