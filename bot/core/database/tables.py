"""The schema as the newest migration leaves it. Each feature has its part in `store/tables.py`.

Times are Unix seconds. A table whose keys are on buttons never gives a key out again.
"""

from functools import cache
from importlib import import_module
from pathlib import Path

import sqlalchemy as sa

metadata = sa.MetaData()


@cache
def all_tables() -> list[sa.Table]:
    """List every feature's tables, each after those that it refers to."""
    for file in sorted(Path(__file__).parents[2].glob("*/store/tables.py")):
        import_module(f"bot.{file.parents[1].name}.store.tables")
    return metadata.sorted_tables
