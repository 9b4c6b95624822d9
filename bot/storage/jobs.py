"""Work that is due at a time. A subject has at most one job of each kind."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import sqlalchemy as sa

from bot.storage.database import Tx, on_conflict
from bot.storage.tables import jobs

JobKey = tuple[str, int]

_SCHEDULE = on_conflict(
    "INSERT INTO jobs (kind, subject, guild_id, due, failures) "
    "VALUES (:kind, :subject, :guild_id, :due, 0) "
    "ON CONFLICT (kind, subject) DO UPDATE SET due = excluded.due, lease = NULL",
    ("subject", sa.BigInteger),
    ("guild_id", sa.BigInteger),
    ("due", sa.Double),
)
_THIS = jobs.c.kind == sa.bindparam("the_kind"), jobs.c.subject == sa.bindparam("the_subject")
_DELETE = jobs.delete().where(*_THIS)
_DELETE_LEASED = _DELETE.where(jobs.c.lease == sa.bindparam("the_lease"))
_UPDATE = jobs.update().where(*_THIS)


@dataclass(frozen=True, slots=True)
class Job:
    kind: str
    subject: int
    lease: str
    failures: int

    @property
    def key(self) -> JobKey:
        return self.kind, self.subject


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
    """Set, move or (with no due time) drop a job."""
    if due is None:
        await tx.send(_DELETE, _this((kind, subject)))
    else:
        values = {"kind": kind, "subject": subject, "guild_id": guild_id, "due": due}
        await tx.send(_SCHEDULE, values)
    tx.changed_jobs[kind, subject] = due


@cache
def _due(count: int, ids: tuple[int, ...], *, lock: bool) -> sa.Select[Any]:
    # Discord's own formula. Direct messages, which have no server, reach shard 0.
    shard = sa.func.coalesce(jobs.c.guild_id, 0) // 2**22 % count
    query = (
        sa.select(jobs.c.kind, jobs.c.subject, jobs.c.due, jobs.c.failures)
        .where(jobs.c.due <= sa.bindparam("by"), shard.in_([*map(sa.literal, ids)]))
        .order_by(jobs.c.due)
        .limit(sa.bindparam("most", type_=sa.Integer))
    )
    return query.with_for_update(skip_locked=True) if lock else query


async def _due_by(tx: Tx, time: float, shards: Shards, most: int, *, lock: bool) -> Sequence[Any]:
    query = _due(shards.count, tuple(shards.ids), lock=lock)
    return await tx.fetch(query, {"by": time, "most": most})


async def upcoming(tx: Tx, shards: Shards, until: float, limit: int) -> dict[JobKey, float]:
    rows = await _due_by(tx, until, shards, limit, lock=False)
    return {(row.kind, row.subject): row.due for row in rows}


async def claim(
    tx: Tx, shards: Shards, now: float, until: float, limit: int, running: Collection[JobKey]
) -> list[Job]:
    """Lease jobs that are due. If this process dies, they come due again at `until`."""
    rows = await _due_by(tx, now, shards, limit + len(running), lock=True)
    lease = secrets.token_hex(8)
    due = [Job(row.kind, row.subject, lease, row.failures) for row in rows]
    claimed = [job for job in due if job.key not in running][:limit]
    if claimed:
        await tx.send(_UPDATE, *(_this(j.key) | {"due": until, "lease": lease} for j in claimed))
    return claimed


async def done(tx: Tx, job: Job) -> None:
    """Delete the job, unless it was set anew while it ran."""
    deleted = await tx.run(_DELETE_LEASED, _this(job.key) | {"the_lease": job.lease})
    if deleted.rowcount:
        tx.changed_jobs[job.key] = None
    elif job.failures:
        await tx.run(_UPDATE, _this(job.key) | {"failures": 0})


async def failed(tx: Tx, job: Job, retry_at: float) -> None:
    values = {"due": retry_at, "lease": None, "failures": job.failures + 1}
    await tx.run(_UPDATE, _this(job.key) | values)
    tx.changed_jobs[job.key] = retry_at
