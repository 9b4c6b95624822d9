"""The SQLite engine, on an aiosqlite connection that makes one trip to its thread a statement.

aiosqlite makes a trip to open a cursor, to run it, to fetch and to close it. Each costs more than
a statement does, and a turn made some forty. Statements whose result nobody reads make none: they
ride with the next one, or with the commit.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Self

import aiosqlite
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

Values = Mapping[str, Any]

_LOCK_WAIT = 2
_ROWS_A_TRIP = 64
_PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


def sqlite_engine(url: sa.URL) -> AsyncEngine:
    return create_async_engine(
        url.set(drivername="sqlite+aiosqlite"),
        poolclass=sa.AsyncAdaptedQueuePool,
        pool_size=1,
        # `Database` keeps its one connection. This allows another for a host's command.
        max_overflow=1,
        # The driver's own BEGIN takes the write lock too late, so we send ours.
        connect_args={
            "isolation_level": None,
            "timeout": _LOCK_WAIT,
            "async_creator_fn": Driver,
        },
        # Parameters hold dice seeds, which must stay out of the log.
        hide_parameters=True,
    )


def _connect(*arguments: Any, **options: Any) -> sqlite3.Connection:
    connection: sqlite3.Connection = sqlite3.connect(*arguments, **options)
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
    return connection


class Driver(aiosqlite.Connection):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(partial(_connect, *arguments, **options), _ROWS_A_TRIP)
        self._thread.daemon = True  # As SQLAlchemy has it: one left open must not block the exit.
        self._queued: list[tuple[str, Sequence[Values]]] = []

    def queue(self, sql: str, rows: Sequence[Values] = ()) -> None:
        """Run it before anything that follows, which is also where an error shows."""
        self._queued.append((sql, rows))

    async def fetch(self, sql: str, values: Values) -> list[Any]:
        rows: list[Any] = await self.trip(lambda: self._conn.execute(sql, values).fetchall())
        return rows

    async def trip(self, work: Callable[..., Any], *arguments: Any) -> Any:
        queued, self._queued = self._queued, []

        def in_thread() -> Any:
            for sql, rows in queued:
                if rows:
                    self._conn.executemany(sql, rows)
                else:
                    self._conn.execute(sql)
            return work(*arguments)

        return await self._execute(in_thread)  # type: ignore[no-untyped-call]

    def cursor(self) -> _Cursor:  # type: ignore[override]
        return _Cursor(self, self._conn)

    async def commit(self) -> None:
        if self._queued or self.in_transaction:
            await self.trip(self._conn.commit)

    async def rollback(self) -> None:
        self._queued = []
        if self.in_transaction:
            await super().rollback()


class _Cursor:
    """What SQLAlchemy asks of a cursor. The first rows come back with the statement's trip."""

    arraysize = _ROWS_A_TRIP

    def __init__(self, connection: Driver, raw: sqlite3.Connection) -> None:
        self._trip, self._raw = connection.trip, raw
        self._rows: list[Any] = []
        self._unread: sqlite3.Cursor | None = None
        self.description: Any = None
        self.rowcount, self.lastrowid = -1, None

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, values: Any = ()) -> None:
        await self._trip(self._run, self._raw.execute, sql, values)

    async def executemany(self, sql: str, values: Any) -> None:
        await self._trip(self._run, self._raw.executemany, sql, values)

    def _run(self, method: Callable[[str, Any], Any], sql: str, values: Any) -> None:
        cursor = method(sql, values)
        self._rows = cursor.fetchmany(_ROWS_A_TRIP)
        self._unread = cursor if len(self._rows) == _ROWS_A_TRIP else None
        self.description, self.lastrowid = cursor.description, cursor.lastrowid
        self.rowcount = cursor.rowcount

    async def fetchall(self) -> list[Any]:
        rows, self._rows = self._rows, []
        if cursor := self._unread:
            rows += await self._trip(cursor.fetchall)
            self._unread, self.rowcount = None, cursor.rowcount
        return rows

    async def fetchmany(self, size: int | None = None) -> list[Any]:
        size = size or self.arraysize
        if self._unread and len(self._rows) < size:
            self._rows += await self._trip(self._unread.fetchmany, size)
        rows, self._rows = self._rows[:size], self._rows[size:]
        return rows

    async def fetchone(self) -> Any:
        return next(iter(await self.fetchmany(1)), None)

    async def close(self) -> None:
        cursor, self._unread = self._unread, None
        if cursor:
            await self._trip(cursor.close)
