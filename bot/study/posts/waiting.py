"""Showing how far the engine has come, in the private message that will hold its result."""

from __future__ import annotations

import asyncio
import logging
import math
import time
from collections.abc import Callable, Sequence

import discord

from bot.chat import words
from bot.chat.posts import Button, Post, Style, with_fallbacks
from bot.chat.readers import publicly
from bot.chat.reply import Reply
from bot.chat.requests import DISCORD_TROUBLE
from bot.errors import BackgammonError
from bot.language import _, percent

log = logging.getLogger(__name__)

_EVERY = 3  # Seconds between edits.


def progress_bar(share: float) -> str:
    return ("▰" * int(10 * share)).ljust(10, "▱")


class ProgressMessage:
    """A private message that is edited as work goes on. Discord allows that for 15 minutes."""

    def __init__(self, reply: Reply) -> None:
        self._reply = reply
        self._followup: discord.WebhookMessage | None = None
        self._editing: asyncio.Task[bool] | None = None
        self._edited_at = -math.inf

    def tell(self, word: Callable[[], Post]) -> None:
        """Begin an edit, unless the last one is too recent."""
        idle = self._editing is None or self._editing.done()
        if idle and time.monotonic() - self._edited_at >= _EVERY:
            self._edited_at = time.monotonic()
            self._editing = asyncio.create_task(self._shown(word()))

    async def end(self, post: Post) -> bool:
        """Make the last edit. Returns whether it got through."""
        if self._editing:
            await self._editing
        return await self._shown(post)

    async def _shown(self, post: Post) -> bool:
        if self._reply.interaction.is_expired():
            return False
        try:
            await with_fallbacks(post, self._show)
        except DISCORD_TROUBLE:
            return False
        return True

    async def _show(self, post: Post) -> None:
        reply = self._reply
        await reply.defer()
        if not reply.clicked:
            await reply.update(post)
        elif self._followup:
            await self._followup.edit(**post.to_edit(reply.stamp))
        else:
            # The clicked message stays as it is.
            send = reply.interaction.followup.send
            self._followup = await send(**post.to_send(reply.stamp), ephemeral=True, wait=True)


class WaitingMessage:
    """It will hold an analysis. If that comes too late, the asker is called in the channel."""

    def __init__(self, reply: Reply, notes: Sequence[str]) -> None:
        """The notes are shown from the start, as a report that is opened later has none."""
        self._reply, self._notes, self._message = reply, notes, ProgressMessage(reply)

    def __call__(self, done: int, total: int) -> None:
        share = done / max(total, 1)
        text = _("Analysing… {bar} {percent}", bar=progress_bar(share), percent=percent(share))
        self._message.tell(lambda: Post("\n\n".join([*self._notes, text])))

    async def finish(self, report: Post, report_id: int) -> None:
        user_id = self._reply.interaction.user.id
        with publicly(self._reply.interaction):
            text = _("{player}, your analysis is ready.", player=words.mention(user_id))
            opener = Button(_("Show it"), "report-open", (report_id, user_id), Style.primary)
        await self._end(report, Post(text, rows=[[opener]], pings=[user_id]))

    async def fail(self, error: BackgammonError) -> None:
        user_id = self._reply.interaction.user.id
        with publicly(self._reply.interaction):
            text = _("{player}, your analysis has failed.", player=words.mention(user_id))
            public = Post(f"{text} {error.sentence()}", pings=[user_id])
        await self._end(Post(error.sentence()), public)

    async def _end(self, private: Post, public: Post) -> None:
        if await self._message.end(private):
            return
        interaction = self._reply.interaction
        assert interaction.channel_id
        channel = interaction.client.get_partial_messageable(interaction.channel_id)
        for where, post in ((channel, public), (interaction.user, private)):
            try:
                await where.send(**post.to_send(self._reply.stamp))
                return
            except DISCORD_TROUBLE as error:
                log.warning("Could not deliver a late analysis: %s", error)
