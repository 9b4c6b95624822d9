"""Waiting for Discord, but not for ever."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import aiohttp
import discord

P = ParamSpec("P")
T = TypeVar("T")

DISCORD_TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request to Discord can raise through no fault of ours."""

_PASSING = 30046, 40003
"""Discord's codes for too many edits of old messages, and too many direct messages opened."""
_DIRECT_MESSAGES_CLOSED = 50007, 50278
_GIVE_UP_AFTER = 30
_HELD_UP_AFTER = 2
_under_way: dict[asyncio.Task[Any], float] = {}


def refused(error: Exception) -> bool:
    """Whether asking again would be in vain."""
    return (
        isinstance(error, discord.HTTPException)
        and 400 <= error.status < 500
        and error.status != 429
        and error.code not in _PASSING
    )


def direct_messages_closed(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in _DIRECT_MESSAGES_CLOSED


def start(requests: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    task = asyncio.create_task(requests)
    _under_way[task] = task.get_loop().time()
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[Any]) -> None:
    del _under_way[task]
    if not task.cancelled():
        task.exception()  # Whoever stopped waiting has already reported a failure.


async def in_time(task: asyncio.Task[T], patience: float | None = None) -> T:
    """discord.py would wait five minutes for an answer, and the channel's next move with it.

    Only the wait ends. A request that is cancelled while discord.py sleeps off a global rate
    limit would leave its gate shut for all later ones.
    """
    await asyncio.wait([task], timeout=patience or _GIVE_UP_AFTER)
    if not task.done():
        raise TimeoutError("Discord did not answer in time.")
    return task.result()


def bounded(requests: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    @wraps(requests)
    async def waited_for(*args: P.args, **kwargs: P.kwargs) -> T:
        async def run() -> T:
            return await requests(*args, **kwargs)

        return await in_time(start(run()))

    return waited_for


def stalled_for() -> float:
    """How long the oldest unanswered request has been under way."""
    loop = asyncio.get_running_loop()
    began = (since for task, since in _under_way.items() if task.get_loop() is loop)
    return loop.time() - next(began, loop.time())


class Budget:
    """For requests that could be done without, out of Discord's 50 a second."""

    def __init__(self, a_second: float) -> None:
        self._rate = self._left = a_second
        self._at = 0.0
        self._sending: dict[asyncio.Task[Any], tuple[int | None, float]] = {}

    def watch(self, guild_id: int | None, sending: asyncio.Task[Any]) -> None:
        self._sending[sending] = guild_id, sending.get_loop().time()
        sending.add_done_callback(self._sending.pop)

    def take(self, guild_id: int | None) -> bool:
        """Refuse while that server's messages are held up, or those of several.

        One server's wait is its own affair. Only a global rate limit holds up all.
        """
        now = asyncio.get_running_loop().time()
        held_up = {one for one, since in self._sending.values() if now - since > _HELD_UP_AFTER}
        self._left, self._at = min(self._rate, self._left + (now - self._at) * self._rate), now
        if self._left < 1 or guild_id in held_up or len(held_up) > 1:
            return False
        self._left -= 1
        return True
