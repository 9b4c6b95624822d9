"""Connections and transactions, on SQLite or PostgreSQL."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.errors import BackgammonError
from bot.storage.sqlite import sqlite_engine

log = logging.getLogger(__name__)
T = TypeVar("T")

_DEADLOCK = "40P01"
_TRIES = 3
_LOCKED = "My database is busy, so nothing was changed. Please try again in a moment."


class StorageError(BackgammonError):
    """The database cannot be used just now, or at all."""


@dataclass
class Tx:
    """An open transaction. Only this package looks inside."""

    connection: AsyncConnection
    changed_jobs: dict[tuple[str, int], float | None] = field(default_factory=dict)

    @property
    def postgres(self) -> bool:
        return self.connection.dialect.name == "postgresql"

    async def run(self, statement: sa.Executable, values: Any = None) -> sa.CursorResult[Any]:
        return await self.connection.execute(statement, values)

    async def lock_server(self, guild_id: int | None) -> None:
        """Wait for others that start or rate matches there. SQLite has one writer anyway."""
        if self.postgres:
            await self.run(sa.select(sa.func.pg_advisory_xact_lock(guild_id or 0)))


@cache
def on_conflict(insert: str, *columns: tuple[str, type[sa.types.TypeEngine[Any]]]) -> sa.TextClause:
    """An upsert. Both databases read the same SQL, and SQLAlchemy has no common form for it."""
    return sa.text(insert).bindparams(*(sa.bindparam(name, type_=kind) for name, kind in columns))


class Database:
    def __init__(self, url: str) -> None:
        try:
            self.url = sa.make_url(url)
        except (sa.exc.ArgumentError, ValueError):
            raise StorageError("The database URL cannot be read.") from None
        self.sqlite = self.url.get_backend_name() == "sqlite"
        self.engine = sqlite_engine(self.url) if self.sqlite else _postgres_engine(self.url)
        # SQLite has one connection, and a lock hands it out in the order of asking.
        self._turn: AbstractAsyncContextManager[Any] = (
            asyncio.Lock() if self.sqlite else nullcontext()
        )
        self._lockouts = 0
        self._in_hand: set[asyncio.Task[Any]] = set()

    @property
    def file(self) -> Path | None:
        name = self.url.database
        return Path(name) if self.sqlite and name and name != ":memory:" else None

    async def write(self, work: Callable[[Tx], Awaitable[T]]) -> T:
        """Run the work in one transaction. It may be run again after a deadlock."""
        return await self._shielded(work, writes=True)

    async def read(self, work: Callable[[Tx], Awaitable[T]]) -> T:
        return await self._shielded(work, writes=False)

    async def close(self) -> None:
        await asyncio.gather(*self._in_hand, return_exceptions=True)
        await self.engine.dispose()

    async def _shielded(self, work: Callable[[Tx], Awaitable[T]], *, writes: bool) -> T:
        # A cancelled transaction may still commit, so it is always left to finish.
        task = asyncio.create_task(self._run(work, writes=writes))
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)
        return await asyncio.shield(task)

    async def _run(self, work: Callable[[Tx], Awaitable[T]], *, writes: bool) -> T:
        tries, lockouts = 0, self._lockouts
        while True:
            tries += 1
            try:
                async with self._turn, self.engine.connect() as connection:
                    if writes and self.sqlite:
                        # One ahead in the queue has just waited for the lock in vain. If each
                        # did so in turn, the last would hear of it minutes later.
                        if self._lockouts != lockouts:
                            raise StorageError(_LOCKED)
                        await connection.exec_driver_sql("BEGIN IMMEDIATE")
                    result = await work(Tx(connection))
                    await connection.commit()
                    return result
            except (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError) as error:
                cause = getattr(error, "orig", error)
                if getattr(cause, "sqlstate", None) == _DEADLOCK and tries < _TRIES:
                    continue
                if isinstance(error, sa.exc.IntegrityError | sa.exc.ProgrammingError):
                    raise
                log.warning("The database failed: %s", cause)
                explanation = _explained(cause)
                self._lockouts += explanation == _LOCKED
                raise StorageError(explanation) from error


def _explained(cause: object) -> str:
    text = str(cause).lower()
    if "full" in text or "no space" in text:
        return "My disk is full, so nothing was changed. Please tell whoever hosts this bot."
    if "locked" in text:
        return _LOCKED
    return "I can't use my database just now. Try again later, and check with `/board` first."


def _postgres_engine(url: sa.URL) -> AsyncEngine:
    # Hosting services give libpq's `sslmode`, which asyncpg calls `ssl`.
    query = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
    try:
        return create_async_engine(
            url.set(drivername="postgresql+asyncpg", query=query),
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ModuleNotFoundError:
        raise StorageError("PostgreSQL needs the `postgres` extra to be installed.") from None
