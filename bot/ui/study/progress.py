"""Showing how far an analysis has come, in the private message that will hold its report."""

from __future__ import annotations

import asyncio
import math
import time
from contextlib import suppress

import discord

from bot.ui.posts import Post
from bot.ui.reply import DISCORD_TROUBLE, Reply
from bot.ui.study.report import progress_post

_EVERY = 3  # Seconds between edits.


class ProgressMessage:
    def __init__(self, reply: Reply) -> None:
        self._reply = reply
        self._followup: discord.WebhookMessage | None = None
        self._editing: asyncio.Task[None] | None = None
        self._edited_at = -math.inf

    def __call__(self, done: int, total: int) -> None:
        idle = self._editing is None or self._editing.done()
        if idle and time.monotonic() - self._edited_at >= _EVERY:
            self._edited_at = time.monotonic()
            self._editing = asyncio.create_task(self._try(progress_post(done, total)))

    async def finish(self, post: Post) -> None:
        if self._editing:
            await self._editing
        await self._show(post)

    async def _try(self, post: Post) -> None:
        with suppress(*DISCORD_TROUBLE):
            await self._show(post)

    async def _show(self, post: Post) -> None:
        reply = self._reply
        await reply.defer()
        if not reply.clicked:
            await reply.update(post)
        elif self._followup:
            await self._followup.edit(**post.to_edit())
        else:
            # The clicked message is a final board, which stays as it is.
            send = reply.interaction.followup.send
            self._followup = await send(**post.to_send(), ephemeral=True, wait=True)
