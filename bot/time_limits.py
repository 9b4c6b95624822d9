"""How long work may take, so that no hang keeps a lock, a thread or a place."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import copy_context
from typing import ParamSpec, TypeVar

from bot.errors import BackgammonError, Refusal
from bot.language import N_

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

# In seconds.
DOWNLOAD = 30
THREAD = 60
TRANSACTION = 120
PAGE = 300
JOB = 600
INTERACTION = 840
"""Discord takes an answer for 15 minutes, so the player can still be told."""
BACKUP = 3600
ANALYSIS = 6 * 3600

# Not the loop's own, which also looks up Discord's address.
_threads = ThreadPoolExecutor()


class Overdue(Refusal):
    GAVE_UP = N_("That took too long, so I gave it up.")


class OverdueError(BackgammonError):
    """Work was cut short at its time limit."""


@asynccontextmanager
async def time_limit(seconds: float, what: object) -> AsyncIterator[None]:
    """Limit work's time. Raises `OverdueError`. `what` names the work in the log."""
    try:
        async with asyncio.timeout(seconds) as limit:
            yield
    except TimeoutError:
        if not limit.expired():
            raise
        log.warning("%s was given up after %s s.", what, seconds)
        raise OverdueError(Overdue.GAVE_UP) from None


async def in_thread(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Run blocking work beside the event loop, in the language that is being spoken."""
    return await in_thread_for(THREAD, work, *args, **kwargs)


async def in_thread_for(
    seconds: float, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    global _threads

    def run() -> T:
        try:
            return work(*args, **kwargs)
        except StopIteration as error:  # A future cannot hold it, and would never end.
            raise RuntimeError("The work raised StopIteration.") from error

    try:
        async with time_limit(seconds, "Work in a thread"):
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(_threads, copy_context().run, run)
    except OverdueError:
        # A thread cannot be stopped, so it is left behind with its pool.
        _threads = ThreadPoolExecutor()
        raise
