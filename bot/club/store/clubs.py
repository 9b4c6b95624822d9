"""Clubs, and what is known of their threads."""

from collections.abc import Collection, Mapping
from dataclasses import asdict

import sqlalchemy as sa

from bot.club.model import Club
from bot.club.store.tables import clubs, threads
from bot.core.database.connection import Tx
from bot.core.database.tables import ROWS_A_STEP


async def of(tx: Tx, guild_id: int) -> Club:
    row = (await tx.run(clubs.select().where(clubs.c.guild_id == guild_id))).first()
    return Club(**row._asdict()) if row else Club(guild_id)


async def save(tx: Tx, club: Club) -> None:
    """Store a club. The caller has locked the server."""
    await tx.run(clubs.delete().where(clubs.c.guild_id == club.guild_id))
    await tx.run(clubs.insert(), asdict(club))


async def naming(tx: Tx, user_id: int) -> list[int]:
    """List the servers in which the user has named the champion's role."""
    query = sa.select(clubs.c.guild_id).where(clubs.c.named_by == user_id)
    return sorted((await tx.run(query)).scalars())


async def thread_kinds(
    tx: Tx, guild_id: int, thread_ids: Collection[int]
) -> dict[int, bool | None]:
    """Read whether each is public. One that was never noted is left out."""
    kinds: dict[int, bool | None] = {}
    query = sa.select(threads.c.thread_id, threads.c.public).where(threads.c.guild_id == guild_id)
    for start in range(0, len(ids := list(thread_ids)), ROWS_A_STEP):
        rows = await tx.run(query.where(threads.c.thread_id.in_(ids[start : start + ROWS_A_STEP])))
        kinds |= {row.thread_id: row.public for row in rows}
    return kinds


async def unasked_threads(tx: Tx, guild_id: int, limit: int) -> list[int]:
    """List the newest first."""
    query = sa.select(threads.c.thread_id).where(
        threads.c.guild_id == guild_id, threads.c.public.is_(None)
    )
    return list((await tx.run(query.order_by(threads.c.thread_id.desc()).limit(limit))).scalars())


async def note_threads(tx: Tx, guild_id: int, kinds: Mapping[int, bool | None]) -> None:
    """Store their kinds. The caller has locked the server."""
    these = threads.c.guild_id == guild_id, threads.c.thread_id.in_(kinds)
    await tx.run(threads.delete().where(*these))
    rows = ({"guild_id": guild_id, "thread_id": key, "public": kind} for key, kind in kinds.items())
    await tx.send(threads.insert(), *rows)
