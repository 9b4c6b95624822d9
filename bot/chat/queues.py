"""Taking turns at work that needs much memory or time, such as reading a file."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

import discord

from bot.chat.reply import Reply
from bot.time_limits import DOWNLOAD, in_thread, time_limit

T = TypeVar("T")

_AT_ONCE = 3
"""Which bounds the memory."""


class Places:
    """So many for each key."""

    def __init__(self, each: int = 1) -> None:
        self._each = each
        self._by_key: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()

    def of(self, key: int) -> asyncio.Semaphore:
        return self._by_key.setdefault(key, asyncio.Semaphore(self._each))


class FairQueue:
    """A member has one place, and a server all but one, so neither's queue is in another's way."""

    def __init__(self, at_once: int = 1) -> None:
        self._members, self._servers = Places(), Places(max(1, at_once - 1))
        self._all = asyncio.Semaphore(at_once)

    @asynccontextmanager
    async def take(self, interaction: discord.Interaction) -> AsyncIterator[None]:
        user_id = interaction.user.id
        server = self._servers.of(interaction.guild_id or user_id)
        async with self._members.of(user_id), server, self._all:
            yield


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

    async def in_turn(self, interaction: discord.Interaction, read: Callable[[], T]) -> T:
        """Read again what was fetched before."""
        await Reply.to(interaction).defer()
        async with self._turns.take(interaction):
            return await in_thread(read)
