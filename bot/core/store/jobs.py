"""Work that is due at a time. A subject has at most one job of each kind."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx, on_conflict
from bot.core.store.tables import jobs

JobKey = tuple[str, int]
Lane = tuple[str, int]
"""A kind of job and a server, which is 0 for direct messages."""

_SCHEDULE = on_conflict(
    "INSERT INTO jobs (kind, subject, guild_id, due, failures) "
    "VALUES (:kind, :subject, :guild_id, :due, 0) "
    "ON CONFLICT (kind, subject) DO UPDATE SET due = excluded.due, lease = NULL",
    ("subject", sa.BigInteger),
    ("guild_id", sa.BigInteger),
    ("due", sa.Double),
)
_THIS = jobs.c.kind == sa.bindparam("the_kind"), jobs.c.subject == sa.bindparam("the_subject")
_LEASED = jobs.c.lease == sa.bindparam("the_lease")
_DELETE = jobs.delete().where(*_THIS)
_UPDATE = jobs.update().where(*_THIS)
_DELETE_LEASED, _UPDATE_LEASED = _DELETE.where(_LEASED), _UPDATE.where(_LEASED)
_CLAIMABLE = (
    sa.select(jobs.c.failures)
    .where(*_THIS, jobs.c.due <= sa.bindparam("now"))
    .with_for_update(skip_locked=True)
)
_SERVER = sa.func.coalesce(jobs.c.guild_id, 0)


@dataclass(frozen=True, slots=True)
class Job:
    key: JobKey
    lane: Lane
    lease: str
    failures: int


@dataclass(frozen=True, slots=True)
class Shards:
    """The shards of one process, which runs the jobs of their servers and no others."""

    count: int = 1
    ids: Sequence[int] = (0,)


def _this(key: JobKey) -> dict[str, object]:
    return {"the_kind": key[0], "the_subject": key[1]}


async def schedule(
    tx: Tx, kind: str, subject: int, guild_id: int | None, due: float | None
) -> None:
    """Set, move or (with no due time) drop a job. It is written with `write_schedule`."""
    tx.changed_jobs[kind, subject] = due
    tx.unwritten_jobs[kind, subject] = guild_id


async def write_schedule(tx: Tx) -> None:
    """All of a transaction's jobs in two statements at most."""
    kept, dropped = [], []
    for key, guild_id in sorted(tx.unwritten_jobs.items()):
        if (due := tx.changed_jobs[key]) is None:
            dropped.append(_this(key))
        else:
            kept.append({"kind": key[0], "subject": key[1], "guild_id": guild_id, "due": due})
    if kept:
        await tx.send(_SCHEDULE, *kept)
    if dropped:
        await tx.send(_DELETE, *dropped)


def in_shards(table: sa.Table, count: int, ids: tuple[int, ...]) -> sa.ColumnElement[bool]:
    # Discord's own formula. Direct messages, which have no server, reach shard 0.
    shard = sa.func.coalesce(table.c.guild_id, 0) // 2**22 % count
    return shard.in_([*map(sa.literal, ids)])


@cache
def _due(count: int, ids: tuple[int, ...]) -> sa.Select[Any]:
    return (
        sa.select(jobs.c.kind, jobs.c.subject, jobs.c.guild_id, jobs.c.due)
        .where(jobs.c.due <= sa.bindparam("by"), in_shards(jobs, count, ids))
        .order_by(jobs.c.due)
        .limit(sa.bindparam("most", type_=sa.Integer))
    )


async def upcoming(
    tx: Tx, shards: Shards, until: float, limit: int, full: Collection[Lane]
) -> dict[JobKey, tuple[float, Lane]]:
    """Read when each is due, the soonest first. Those of `full` lanes are left out."""
    query, values = _due(shards.count, tuple(shards.ids)), {"by": until, "most": limit}
    if full:
        others = (~sa.and_(jobs.c.kind == kind, _SERVER.in_([server])) for kind, server in full)
        rows: Sequence[Any] = (await tx.run(query.where(*others), values)).all()
    else:
        rows = await tx.fetch(query, values)
    return {(row.kind, row.subject): (row.due, (row.kind, row.guild_id or 0)) for row in rows}


async def claim(tx: Tx, wanted: dict[JobKey, Lane], now: float, until: float) -> list[Job]:
    """Lease those that are still due. If this process dies, they come due again at `until`."""
    lease = secrets.token_hex(8)
    claimed = [
        Job(key, lane, lease, row.failures)
        for key, lane in wanted.items()
        for row in await tx.fetch(_CLAIMABLE, _this(key) | {"now": now})
    ]
    if claimed:
        await tx.send(_UPDATE, *(_this(j.key) | {"due": until, "lease": lease} for j in claimed))
    return claimed


async def done(tx: Tx, job: Job) -> None:
    """Delete the job, unless it was set anew while it ran."""
    if (await tx.run(_DELETE_LEASED, _this(job.key) | {"the_lease": job.lease})).rowcount:
        tx.changed_jobs[job.key] = None
    elif job.failures:
        await tx.run(_UPDATE, _this(job.key) | {"failures": 0})


async def failed(tx: Tx, job: Job, retry_at: float) -> None:
    """A job that was set anew while it ran keeps that time."""
    counted = _this(job.key) | {"failures": job.failures + 1}
    retry = {"the_lease": job.lease, "due": retry_at, "lease": None}
    if (await tx.run(_UPDATE_LEASED, counted | retry)).rowcount:
        tx.changed_jobs[job.key] = retry_at
    else:
        await tx.run(_UPDATE, counted)


async def failures(tx: Tx, key: JobKey) -> int:
    """How often in a row it has failed."""
    return (await tx.run(sa.select(jobs.c.failures).where(*_THIS), _this(key))).scalar() or 0
