"""Finding a backup's mark at start-up, and the record of each restore."""

import secrets

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.documents import from_json, to_json
from bot.core.database.tables import matches, players, restores, sign_ins
from bot.core.owed import Owner
from bot.core.rows import Restore
from bot.core.store import rows as buttons
from bot.tournaments.store.tables import leagues, tournaments

_MARK = sa.table("from_backup", sa.column("erased"))
_LOCK = -2  # No server has this ID, so it is free as an advisory lock.


async def is_marked(tx: Tx) -> bool:
    """Waits for any other process that is taking the mark off."""
    if tx.postgres:
        await tx.connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        await tx.run(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))
    return await tx.connection.run_sync(lambda sync: sa.inspect(sync).has_table(_MARK.name))


async def record(tx: Tx) -> None:
    """Take the mark off, and note which rows came with the backup."""
    await tx.connection.exec_driver_sql(f"DROP TABLE {_MARK.name}")
    restore = Restore(secrets.token_hex(4), await buttons.last_keys(tx))
    await tx.run(restores.insert(), {"restore": to_json(restore)})


async def in_order(tx: Tx) -> list[Restore]:
    rows = await tx.run(sa.select(restores.c.restore).order_by(restores.c.id))
    return [from_json(Restore, text) for text in rows.scalars()]


async def erased_since(tx: Tx) -> list[int]:
    """The keys of the players whose aliases the mark holds."""
    aliases = set((await tx.run(_MARK.select())).scalars())
    known = sa.select(players.c.id, players.c.user_id).where(players.c.user_id.is_not(None))
    return [row.id for row in await tx.run(known) if aliases and tx.alias(row.user_id) in aliases]


async def end_sign_ins(tx: Tx) -> None:
    await tx.run(sign_ins.delete())


async def live_matches(tx: Tx) -> list[int]:
    query = sa.select(matches.c.id).where(matches.c.ended_at.is_(None)).order_by(matches.c.id)
    return list((await tx.run(query)).scalars())


async def open_events(tx: Tx) -> list[tuple[Owner, int, int]]:
    """The tournaments and leagues that have not ended, each with its key and its server."""
    unended = (
        (Owner.TOURNAMENT, tournaments, tournaments.c.ended_at.is_(None)),
        (Owner.LEAGUE, leagues, ~leagues.c.closed),
    )
    return [
        (owner, row.id, row.guild_id)
        for owner, table, condition in unended
        for row in await tx.run(sa.select(table.c.id, table.c.guild_id).where(condition))
    ]
