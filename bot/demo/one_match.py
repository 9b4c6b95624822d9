"""For the demo, whose one channel has no threads: a new match can take the place of the last."""

from typing import Any

import discord
from discord import app_commands

from bot.chat.admission import Admission
from bot.chat.client import BackgammonBot
from bot.chat.posts import Button, Post, Style
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.errors import BackgammonError, RefusedError
from bot.language import _
from bot.play import lookup
from bot.play.model.actions import End, Referee
from bot.play.model.matches import Ending
from bot.play.posts.presenter import PRESENTER
from bot.play.refusals import ChannelRefusal
from bot.play.submitting import submit


def cause_of(error: Exception) -> Exception:
    return error.original if isinstance(error, app_commands.CommandInvokeError) else error


def _finds_channel_busy(error: Exception) -> bool:
    busy = ChannelRefusal.BUSY_NO_THREADS, ChannelRefusal.BUSY_THREADS_FORBIDDEN
    return isinstance(cause := cause_of(error), BackgammonError) and cause.kind in busy


class OneMatchAtATime(Admission):
    """Where only the running match stands in the way of a new one, offers to end it."""

    def __init__(self, bot: BackgammonBot) -> None:
        super().__init__()
        self._bot = bot
        self._waiting: dict[str, discord.Interaction] = {}
        bot.buttons.add("demo-end", self._end_and_repeat)
        bot.buttons.add("demo-keep", self._keep)

    async def fail(self, interaction: discord.Interaction, error: Exception) -> None:
        if not _finds_channel_busy(error):
            await super().fail(interaction, error)
            return
        self._waiting[str(interaction.id)] = interaction
        buttons = [
            Button(_("End it"), "demo-end", (interaction.id,), Style.danger),
            Button(_("Play on"), "demo-keep"),
        ]
        asked = _("The demo has room for one match. End the one in play, and start yours?")
        reply = Reply.to(interaction)
        if reply.clicked:  # So that the repeated click can still redraw its own message.
            await reply.defer()
        await reply.private(Post(asked, rows=[buttons]))

    async def _keep(self, interaction: discord.Interaction) -> None:
        await Reply.to(interaction).update(Post(_("The match goes on.")))

    async def _end_and_repeat(self, interaction: discord.Interaction, asked: str) -> None:
        if not (first := self._waiting.pop(asked, None)):
            raise RefusedError(ChatRefusal.UNKNOWN_BUTTON)
        bot = self._bot
        await Reply.to(interaction).update(Post(_("Done.")))
        try:
            await self._repeat(first)  # Since the question, it may have met another refusal.
        except BackgammonError as error:
            if not _finds_channel_busy(error):
                await Reply.to(interaction).update(Post(error.sentence()))
                return
            async with PRESENTER.one(bot.core).turn_in(interaction.channel_id):
                running = (await lookup.current(bot.core, None, interaction.channel_id)).view
                end = End(None, Ending.VOID)
                await PRESENTER.one(bot.core).post(
                    await submit(bot.core, Referee(), running.id, None, end)
                )
            await self._repeat(first)

    async def _repeat(self, interaction: discord.Interaction) -> None:
        command: Any = interaction.command
        if command is None:
            assert interaction.data
            await self._bot.buttons.click(interaction, str(interaction.data.get("custom_id")))
            return
        cog = next(cog for cog in self._bot.cogs.values() if command in cog.walk_app_commands())
        await command.callback(cog, interaction, **dict(iter(interaction.namespace)))
