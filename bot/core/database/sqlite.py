"""SQLite's engine, and statements that are compiled once and go straight to aiosqlite.

SQLAlchemy's work on a statement outweighs SQLite's, and it makes up to four trips to aiosqlite's
thread where one will do. Changes wait for the transaction's next trip, so a move takes just one.
"""

import sqlite3
from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

_LOCK_WAIT = 2
_PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_DIALECT = sqlite.dialect(paramstyle="named")
_PLAIN = (sa.Integer, sa.String, sa.Double)


SEVERAL = "-- The parameters are statements."


class ConflictError(Exception):
    """A row has changed since it was read. The transaction is run again."""


class Statement(NamedTuple):
    sql: str
    rows: Sequence[Mapping[str, Any]] = ({},)
    must_change: bool = False


class BatchConnection(sqlite3.Connection):
    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        """Run one statement, or `SEVERAL` up to the first that fails."""
        if sql != SEVERAL:
            return super().execute(sql, parameters)
        cursor = self.cursor()
        for text, rows, must_change in parameters:
            if len(rows) == 1:
                cursor.execute(text, rows[0])
            else:
                cursor.executemany(text, rows)
            if must_change and not cursor.rowcount:
                raise ConflictError
        return cursor


def sqlite_engine(url: sa.URL) -> AsyncEngine:
    engine = create_async_engine(
        url.set(drivername="sqlite+aiosqlite"),
        poolclass=sa.AsyncAdaptedQueuePool,
        pool_size=1,
        # `Database` keeps its one connection. This allows another for a host's command.
        max_overflow=1,
        # The driver's own BEGIN takes the write lock too late, so we send ours.
        connect_args={"isolation_level": None, "timeout": _LOCK_WAIT, "factory": BatchConnection},
        # Parameters hold dice seeds, which must stay out of the log.
        hide_parameters=True,
    )
    sa.event.listen(engine.sync_engine, "connect", _configure)
    return engine


def _configure(connection: sa.engine.interfaces.DBAPIConnection, _: object) -> None:
    with closing(connection.cursor()) as cursor:
        for pragma in _PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")


@dataclass(frozen=True, slots=True)
class Compiled:
    sql: str
    constants: dict[str, Any]
    row: Callable[..., Any]


@lru_cache(maxsize=128)
def compiled(statement: sa.ClauseElement, names: tuple[str, ...]) -> Compiled:
    """Compile a statement. `names` are those of the values that it is run with."""
    columns = dict(statement.selected_columns.items()) if isinstance(statement, sa.Select) else {}
    assert all(isinstance(column.type, _PLAIN) for column in columns.values()), "not converted"
    result = statement.compile(dialect=_DIALECT, column_keys=list(names))
    return Compiled(str(result), dict(result.params or {}), namedtuple("row", columns))
