"""Deleting many rows a few at a time, so that no transaction holds up play."""

import sqlalchemy as sa

from bot.core.database.connection import Tx

ROWS_A_STEP = 1000


async def delete_some(tx: Tx, table: sa.Table, where: sa.ColumnElement[bool], most: int) -> int:
    """Returns how many it deleted."""
    keys = sa.select(*table.primary_key).where(where).limit(most).correlate(None)
    return (await tx.run(table.delete().where(sa.tuple_(*table.primary_key).in_(keys)))).rowcount
