"""Storing what Discord is owed, and giving it up.

A change notes what Discord is owed, in its own transaction, and sets a job. Whoever replies to
the change posts it sooner. The job is tried again for about a day while Discord fails. After that,
or at once if Discord refuses, it is given up until the server's channels or permissions change.
"""

from typing import Any

from bot.core.owed import Outbox
from bot.core.store import jobs, outboxes
from bot.core.work import Core, UnitOfWork, query, transaction

WAIT_FOR_REPLY = 15
MOST_TRIES = 30


async def save(
    work: UnitOfWork,
    owner: str,
    subject: int,
    guild_id: int,
    outbox: Outbox[Any],
    due: float | None,
) -> None:
    """Store it, and set its job."""
    # A job that is not yet due cannot have been taken, so it still stands as it was set.
    if due != outbox.due or (due is not None and due <= work.now):
        await jobs.schedule(work.tx, owner, subject, guild_id, due)
    outbox.due = due
    await outboxes.save(work.tx, owner, subject, outbox)


@query
async def out_of_tries(work: UnitOfWork, owner: str, subject: int) -> bool:
    return await jobs.failures(work.tx, (owner, subject)) + 1 >= MOST_TRIES


async def try_again(core: Core, guild_id: int) -> None:
    """Take up all that was given up in a server. Each job first looks whether it can post now."""
    for owner, subject in await _given_up(core, guild_id):
        await _take_up(core, owner, subject, guild_id)


@query
async def servers_given_up(work: UnitOfWork) -> list[int]:
    return await outboxes.servers_given_up(work.tx)


@query
async def _given_up(work: UnitOfWork, guild_id: int) -> list[tuple[str, int]]:
    return await outboxes.given_up(work.tx, guild_id)


@transaction
async def _take_up(work: UnitOfWork, owner: str, subject: int, guild_id: int) -> None:
    outbox = await outboxes.of(work.tx, Outbox, owner, subject, lock=True)
    outbox.given_up = False
    await save(work, owner, subject, guild_id, outbox, work.now)
