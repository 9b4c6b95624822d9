"""Servers: their settings, and erasing all that is stored of one."""

from math import inf

import sqlalchemy as sa

from bot.core.database.connection import Tx, on_conflict
from bot.core.database.documents import from_json, to_json
from bot.core.database.tables import ROWS_A_STEP, all_tables, delete_some
from bot.core.people import Locales
from bot.core.store.tables import jobs
from bot.members.model import ServerSettings
from bot.members.store.tables import servers

_ENROL = on_conflict(
    "INSERT INTO servers (guild_id, settings) VALUES (:guild_id, '{}') "
    "ON CONFLICT (guild_id) DO NOTHING",
    ("guild_id", sa.BigInteger),
)


async def enrol(tx: Tx, guild_id: int) -> None:
    """Note a server. Whatever stores anything of one calls this, so its removal is noticed."""
    await tx.run(_ENROL, {"guild_id": guild_id})


async def settings(tx: Tx, guild_id: int | None) -> ServerSettings:
    query = sa.select(servers.c.settings).where(servers.c.guild_id == guild_id)
    return from_json(ServerSettings, (await tx.run(query)).scalar() or "{}")


async def save(tx: Tx, guild_id: int, changed: ServerSettings) -> None:
    await enrol(tx, guild_id)
    await tx.run(
        servers.update().where(servers.c.guild_id == guild_id).values(settings=to_json(changed))
    )
    tx.changed_locales[guild_id] = Locales(changed.language)


async def presence(tx: Tx) -> dict[int, bool]:
    """List each known server, and whether the bot is thought to be in it."""
    rows = await tx.run(sa.select(servers.c.guild_id, servers.c.left_at))
    return {row.guild_id: row.left_at is None for row in rows}


async def set_left(tx: Tx, guild_id: int, at: float | None) -> bool:
    """Returns whether that was news."""
    was = servers.c.left_at.is_not(None) if at is None else servers.c.left_at.is_(None)
    update = servers.update().where(servers.c.guild_id == guild_id, was).values(left_at=at)
    return bool((await tx.run(update)).rowcount)


async def is_present(tx: Tx, guild_id: int) -> bool:
    query = sa.select(servers.c.guild_id).where(servers.c.left_at.is_(None))
    return (await tx.run(query.where(servers.c.guild_id == guild_id))).first() is not None


async def has_left(tx: Tx, guild_id: int) -> bool:
    query = sa.select(servers.c.left_at).where(servers.c.guild_id == guild_id)
    return (await tx.run(query)).scalar() is not None


def _turn_and_rows(table: sa.Table) -> tuple[float, int]:
    """Order the tables: some go first, a few rows with all that hangs on them."""
    turn, rows = table.info.get("erased_first", (inf, ROWS_A_STEP))
    return turn, rows


async def erase_some(tx: Tx, guild_id: int) -> bool:
    """Clear a part of every table that has a `guild_id`. Returns whether more is left."""
    tx.forget_cached()
    tables = [table for table in reversed(all_tables()) if "guild_id" in table.c]
    for table in sorted(tables, key=_turn_and_rows):
        _, most = _turn_and_rows(table)
        theirs = table.c.guild_id == guild_id
        if table not in (jobs, servers) and await delete_some(tx, table, theirs, most):
            return True
    if await delete_some(tx, jobs, jobs.c.guild_id == guild_id, ROWS_A_STEP) == ROWS_A_STEP:
        return True
    await tx.run(servers.delete().where(servers.c.guild_id == guild_id))
    tx.changed_locales[guild_id] = Locales()
    return False
