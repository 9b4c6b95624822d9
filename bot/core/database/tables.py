"""The schema as the newest migration leaves it. Each feature has its part in `store/tables.py`.

Times are Unix seconds. A table whose keys are on buttons never gives a key out again.
"""

from functools import cache
from importlib import import_module
from pathlib import Path

import sqlalchemy as sa

from bot.core.database.connection import Tx

metadata = sa.MetaData()
ROWS_A_STEP = 1000


@cache
def all_tables() -> list[sa.Table]:
    """List every feature's tables, each after those that it refers to."""
    for file in sorted(Path(__file__).parents[2].glob("*/store/tables.py")):
        import_module(f"bot.{file.parents[1].name}.store.tables")
    return metadata.sorted_tables


async def delete_some(tx: Tx, table: sa.Table, where: sa.ColumnElement[bool], most: int) -> int:
    """Returns how many it deleted."""
    keys = sa.select(*table.primary_key).where(where).limit(most).correlate(None)
    return (await tx.run(table.delete().where(sa.tuple_(*table.primary_key).in_(keys)))).rowcount
