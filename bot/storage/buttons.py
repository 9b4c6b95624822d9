"""Whose the rows are that buttons name."""

from typing import Any

import sqlalchemy as sa

from bot.model.buttons import Belonging, Row
from bot.storage.database import Tx
from bot.storage.tables import challenges, matches, players, reports
from bot.storage.tournaments.tables import leagues, tournaments

_NONE = sa.cast(sa.null(), sa.BigInteger)


def _of(table: sa.Table, *columns: sa.ColumnElement[Any]) -> sa.Select[Any]:
    names = "channel_id", "first", "second"
    padded = [*columns, _NONE, _NONE, _NONE]
    labelled = (column.label(name) for column, name in zip(padded, names, strict=False))
    return sa.select(table.c.guild_id, *labelled).where(table.c.id == sa.bindparam("key"))


_FIRST, _SECOND = (
    sa.select(players.c.user_id).where(players.c.id == seat).scalar_subquery()
    for seat in (matches.c.player0, matches.c.player1)
)
_REPORT = _of(reports, _NONE, sa.func.coalesce(reports.c.user_id, _FIRST), _SECOND)
_QUERIES = {
    Row.MATCH: _of(matches, _NONE, _FIRST, _SECOND),
    Row.CHALLENGE: _of(challenges, challenges.c.channel_id),
    Row.REPORT: _REPORT.select_from(reports.outerjoin(matches)),
    Row.PUZZLE: _REPORT.select_from(reports.outerjoin(matches)),
    Row.TOURNAMENT: _of(tournaments),
    Row.LEAGUE: _of(leagues),
}


async def belonging(tx: Tx, row: Row, key: int) -> Belonging | None:
    for one in await tx.fetch(_QUERIES[row], {"key": key}):
        return Belonging(one.guild_id, one.channel_id, (one.first, one.second))
    return None
