"""The queries over the whole database that only `backgammon check` makes."""

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.tables import all_tables
from bot.imports.model import RowState
from bot.imports.store.tables import sheet_rows
from bot.ratings.store import editions
from bot.ratings.store.tables import results, standings


async def damage(tx: Tx) -> list[str]:
    """What SQLite finds wrong with its file. PostgreSQL has no such check built in."""
    if tx.postgres:
        return []
    pages = (await tx.connection.exec_driver_sql("PRAGMA integrity_check(3)")).scalars()
    found = [" ".join(line.split()) for line in pages if line != "ok"]
    orphans = await tx.connection.exec_driver_sql("PRAGMA foreign_key_check")
    return found + sorted({f"{row.table} refers to missing {row.parent}" for row in orphans})


async def may_create_tables(tx: Tx) -> bool:
    allowed = sa.select(sa.func.has_schema_privilege(sa.func.current_schema(), "CREATE"))
    return not tx.postgres or bool((await tx.run(allowed)).scalar())


async def try_tables(tx: Tx) -> None:
    """Fails if a table or a column is missing."""
    for table in all_tables():
        await tx.run(table.select().limit(1))


async def keys(tx: Tx, table: str) -> list[int]:
    (key,) = next(one for one in all_tables() if one.name == table).primary_key
    return list((await tx.run(sa.select(key).order_by(key))).scalars())


async def ranked_servers(tx: Tx) -> list[int]:
    query = sa.union(sa.select(results.c.guild_id), sa.select(standings.c.guild_id))
    return sorted((await tx.run(query)).scalars())


async def imported_ratings(tx: Tx, guild_id: int) -> dict[int | None, tuple[float, int | None]]:
    """Read the imported ratings by row, with the experience."""
    query = sheet_rows.select().where(sheet_rows.c.guild_id == guild_id, sheet_rows.c.rating > 0)
    return {row.id: (row.rating, row.experience) for row in await tx.run(query)}


async def unfiled_row(tx: Tx, guild_id: int) -> int | None:
    """One that is marked as filed."""
    query = sa.select(sheet_rows.c.id).where(
        sheet_rows.c.guild_id == guild_id,
        sheet_rows.c.state == RowState.FILED,
        sheet_rows.c.rating.is_not(None) | sheet_rows.c.second_id.is_not(None),
        ~sa.exists().where(results.c.row_id == sheet_rows.c.id),
    )
    return (await tx.run(query.limit(1))).scalar()


async def lines(tx: Tx, guild_id: int, ranking: str) -> dict[int, tuple[float, int, int]]:
    """Read each listed player's score, wins and losses."""
    query = standings.select().where(
        standings.c.guild_id == guild_id,
        standings.c.edition == editions.shown_in(guild_id),
        standings.c.ranking == ranking,
    )
    return {row.player_id: (row.score, row.wins, row.losses) for row in await tx.run(query)}
