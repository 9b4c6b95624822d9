"""Reading the files that members bring."""

from collections.abc import Callable
from typing import TypeVar

import discord

from bot.chat.queues import FairQueue
from bot.chat.reply import Reply
from bot.time_limits import DOWNLOAD, in_thread, time_limit

T = TypeVar("T")

_AT_ONCE = 3
"""Which bounds the memory."""


class Uploads:
    def __init__(self) -> None:
        self._turns = FairQueue(_AT_ONCE)

    async def read(
        self, interaction: discord.Interaction, file: discord.Attachment, read: Callable[[bytes], T]
    ) -> T:
        await Reply.to(interaction).defer()
        async with self._turns.take(interaction):
            async with time_limit(DOWNLOAD, "Fetching an upload"):
                data = await file.read()
            return await in_thread(read, data)
