"""The one rule for posting an outbox: when to try again, and when to give up."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from bot.chat.requests import DISCORD_TROUBLE, refused
from bot.core import outbox
from bot.core.runner import TryLaterError
from bot.core.work import Core

log = logging.getLogger(__name__)


@asynccontextmanager
async def delivering(
    core: Core, owner: str, subject: int, give_up: Callable[[], Awaitable[None]] | None = None
) -> AsyncIterator[None]:
    """Turn the failure of a job's requests into another try, or give up."""
    try:
        yield
    except DISCORD_TROUBLE as error:
        # A refusal is never tried again: Discord bans a host that piles them up.
        if not refused(error) and not await outbox.out_of_tries(core, owner, subject):
            raise TryLaterError(error) from error
        log.warning("The job %s %s is given up: %s", owner, subject, error)
        if give_up:
            await give_up()
