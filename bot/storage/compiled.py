"""Statements compiled once for SQLite. SQLAlchemy's work on one would outweigh SQLite's."""

from collections import namedtuple
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

_DIALECT = sqlite.dialect(paramstyle="named")
_PLAIN = (sa.Integer, sa.String, sa.Double)


@dataclass(frozen=True, slots=True)
class Compiled:
    sql: str
    constants: dict[str, Any]
    row: Callable[[Iterable[Any]], Any]


@lru_cache(maxsize=64)
def compiled(statement: sa.ClauseElement, names: tuple[str, ...]) -> Compiled:
    """`names` are those of the values that it is run with."""
    columns = dict(statement.selected_columns.items()) if isinstance(statement, sa.Select) else {}
    assert all(isinstance(column.type, _PLAIN) for column in columns.values()), "not converted"
    result = statement.compile(dialect=_DIALECT, column_keys=list(names))
    row: Any = namedtuple("row", columns)  # type: ignore[misc]
    return Compiled(str(result), dict(result.params or {}), row._make)
