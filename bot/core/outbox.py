"""The one outbox, for matches, tournaments and leagues.

A change notes what Discord is owed, in its own transaction, and sets a job. Whoever replies to
the change posts it sooner. The job is tried again for about a day while Discord fails. After that,
or at once if Discord refuses, it is given up until the server's channels or permissions change.
"""

from bot.core.owed import Board, Outbox, Owner
from bot.core.store import jobs, outboxes
from bot.core.work import Core, UnitOfWork, query, transaction

WAIT_FOR_REPLY = 15
MOST_TRIES = 30


async def save(
    work: UnitOfWork,
    owner: Owner,
    subject: int,
    guild_id: int | None,
    outbox: Outbox,
    due: float | None,
    board: Board | None = None,
) -> None:
    """Store it, and set its job."""
    # A job that is not yet due cannot have been taken, so it still stands as it was set.
    if due != outbox.due or (due is not None and due <= work.now):
        await jobs.schedule(work.tx, owner.value, subject, guild_id, due)
    outbox.due = due
    await outboxes.save(work.tx, owner, subject, outbox, board)


@query
async def out_of_tries(work: UnitOfWork, owner: Owner, subject: int) -> bool:
    return await jobs.failures(work.tx, (owner.value, subject)) + 1 >= MOST_TRIES


async def try_again(core: Core, guild_id: int, only: tuple[Owner, int] | None = None) -> None:
    """All that was given up in a server. Each job first looks whether it can post now."""
    for owner, subject in await _given_up(core, guild_id):
        if only in (None, (owner, subject)):
            await _take_up(core, owner, subject, guild_id)


@query
async def servers_given_up(work: UnitOfWork) -> list[int]:
    return await outboxes.servers_given_up(work.tx)


@query
async def _given_up(work: UnitOfWork, guild_id: int) -> list[tuple[Owner, int]]:
    return await outboxes.given_up(work.tx, guild_id)


@transaction
async def _take_up(work: UnitOfWork, owner: Owner, subject: int, guild_id: int) -> None:
    outbox = await outboxes.of(work.tx, owner, subject, lock=True)
    outbox.given_up = False
    await save(work, owner, subject, guild_id, outbox, work.now)
