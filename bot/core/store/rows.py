"""Whose the rows are that buttons name."""

from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.tables import (
    challenges,
    daily_puzzles,
    imports,
    matches,
    players,
    reports,
    sheet_names,
)
from bot.core.rows import Belonging, Row
from bot.tournaments.store.tables import leagues, tournaments

_NONE = sa.cast(sa.null(), sa.BigInteger)
_FIRST, _SECOND = (
    sa.select(players.c.user_id).where(players.c.id == seat).scalar_subquery()
    for seat in (matches.c.player0, matches.c.player1)
)
_TABLES = {
    Row.MATCH: matches,
    Row.OWN_MATCH: matches,
    Row.CHALLENGE: challenges,
    Row.REPORT: reports,
    Row.PUZZLE: reports,
    Row.DAILY_PUZZLE: daily_puzzles,
    Row.TOURNAMENT: tournaments,
    Row.LEAGUE: leagues,
    Row.IMPORT: imports,
    Row.SHEET_NAME: sheet_names,
}


def _query(table: sa.Table) -> sa.Select[Any]:
    seated = table in (matches, reports)
    query: sa.Select[*tuple[Any, ...]] = sa.select(
        table.c.guild_id,
        (table.c.channel_id if table is challenges else _NONE).label("channel_id"),
        (_FIRST if seated else _NONE).label("first"),
        (_SECOND if seated else _NONE).label("second"),
        (table.c.user_id if table is reports else _NONE).label("uploader"),
        (table.c.started_at if table is matches else table.c.made_at).label("made_at"),
    )
    rows = reports.outerjoin(matches) if table is reports else table
    return query.select_from(rows).where(table.c.id == sa.bindparam("key"))


_QUERIES = {row: _query(_TABLES[row]) for row in Row}


async def last_keys(tx: Tx) -> dict[str, int]:
    return {
        row.name: (await tx.run(sa.select(sa.func.max(_TABLES[row].c.id)))).scalar() or 0
        for row in Row
    }


async def belonging(tx: Tx, row: Row, key: int) -> Belonging | None:
    for one in await tx.fetch(_QUERIES[row], {"key": key}):
        owners = (one.uploader,) if one.uploader else (one.first, one.second)
        return Belonging(one.guild_id, one.channel_id, owners, one.made_at, bool(one.uploader))
    return None
