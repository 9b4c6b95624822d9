"""Playing by the buttons of a board."""

from collections.abc import Awaitable, Callable
from functools import partial

from discord import Interaction

from bot.engine.events import Kind
from bot.model.matches import MatchView
from bot.services.play import deadlines, play, preferences, sessions
from bot.services.study import hints
from bot.ui.client import BackgammonBot, Cog, button, request
from bot.ui.play.controls import buttons_post, second_thought, tutor_warning
from bot.ui.play.offers import refused_post
from bot.ui.play.taps import read_taps
from bot.ui.reply import Reply


class Buttons(Cog):
    @button("act")
    async def act(self, interaction: Interaction, match_id: int, version: int, kind: Kind) -> None:
        asking = request(interaction, match_id, version)
        await self._unless_blunder(interaction, partial(play.act, self.core, asking, kind))

    @button("act-anyway")
    async def act_anyway(
        self, interaction: Interaction, match_id: int, version: int, kind: Kind
    ) -> None:
        action = play.act(self.core, request(interaction, match_id, version), kind)
        await self.presenter.take_turn(Reply.to(interaction), action)

    @button("ask")
    async def ask(self, interaction: Interaction, match_id: int, version: int, kind: Kind) -> None:
        if not (await preferences.of(self.core, interaction.user.id)).confirm:
            await self.act(interaction, match_id, version, kind)
            return
        async with self.presenter.turn_in(interaction.channel_id):
            view = await play.consider(self.core, request(interaction, match_id, version), kind)
            await Reply.to(interaction).update_buttons(second_thought(view, kind))

    @button("back")
    async def back(self, interaction: Interaction, match_id: int, version: int) -> None:
        await self.more(interaction, match_id, version, 0)

    @button("more")
    async def more(self, interaction: Interaction, match_id: int, version: int, page: int) -> None:
        async with self.presenter.turn_in(interaction.channel_id):
            view = await sessions.on_turn(self.core, request(interaction, match_id, version))
            await Reply.to(interaction).update_buttons(buttons_post(view, page))

    @button("tap", "undo")
    async def tap(self, interaction: Interaction, match_id: int, version: int, taps: str) -> None:
        action = play.tap(self.core, request(interaction, match_id, version), read_taps(taps))
        await self.presenter.take_turn(Reply.to(interaction), action)

    @button("confirm")
    async def confirm(
        self, interaction: Interaction, match_id: int, version: int, taps: str
    ) -> None:
        asking = request(interaction, match_id, version)
        await self._unless_blunder(
            interaction, partial(play.confirm, self.core, asking, read_taps(taps)), taps
        )

    @button("confirm-anyway")
    async def confirm_anyway(
        self, interaction: Interaction, match_id: int, version: int, taps: str
    ) -> None:
        action = play.confirm(self.core, request(interaction, match_id, version), read_taps(taps))
        await self.presenter.take_turn(Reply.to(interaction), action)

    async def _unless_blunder(
        self, interaction: Interaction, action: Callable[..., Awaitable[MatchView]], taps: str = ""
    ) -> None:
        reply = Reply.to(interaction)
        try:
            await self.presenter.take_turn(reply, action(tutored=True))
        except play.AskTutor as asked:
            if loss := await hints.blunder(self.core, asked.session, asked.event):
                await reply.update_buttons(tutor_warning(asked.session, asked.event, loss, taps))
            else:
                await self.presenter.take_turn(reply, action())

    @button("claim")
    async def claim_win(self, interaction: Interaction, match_id: int, version: int) -> None:
        action = deadlines.claim_win(self.core, request(interaction, match_id, version))
        await self.presenter.act(Reply.to(interaction), action)

    @button("give-time")
    async def give_time(self, interaction: Interaction, match_id: int, version: int) -> None:
        action = deadlines.give_time(self.core, request(interaction, match_id, version))
        await self.presenter.act(Reply.to(interaction), action)

    @button("accept-offer")
    async def accept_offer(
        self, interaction: Interaction, match_id: int, version: int, seat: int
    ) -> None:
        reply, asking = Reply.to(interaction), request(interaction, match_id, version)
        await self.presenter.act(reply, play.answer_offer(self.core, asking, seat, accept=True))
        await reply.remove_clicked()

    @button("refuse-offer")
    async def refuse_offer(
        self, interaction: Interaction, match_id: int, version: int, seat: int
    ) -> None:
        asking = request(interaction, match_id, version)
        view = await play.answer_offer(self.core, asking, seat, accept=False)
        await Reply.to(interaction).update(refused_post(view, seat))


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Buttons(bot))
