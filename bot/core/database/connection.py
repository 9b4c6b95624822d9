"""Connections and transactions, on SQLite or PostgreSQL."""

from __future__ import annotations

import asyncio
import hmac
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.database import refusals
from bot.core.database.postgres import postgres_engine
from bot.core.database.refusals import StorageError as StorageError
from bot.core.database.refusals import StorageRefusal
from bot.core.database.sqlite import SEVERAL, ConflictError, Statement, compiled, sqlite_engine
from bot.core.people import Locales

log = logging.getLogger(__name__)
T = TypeVar("T")
Values = Mapping[str, Any]

_TRIES = 3
_MOST_CACHED = 6000


@dataclass
class Tx:
    """An open transaction. Only this package looks inside."""

    connection: AsyncConnection
    alias_key: bytes = field(default=b"", repr=False)
    driver: aiosqlite.Connection | None = None
    cache: OrderedDict[Hashable, Any] | None = None
    """Copies of rows, the least used first. Only SQLite has one, as one process writes to it."""
    changed_cache: bool = False
    unsent: list[Statement] = field(default_factory=list)
    changed_jobs: dict[tuple[str, int], float | None] = field(default_factory=dict)
    changed_locales: dict[int, Locales] = field(default_factory=dict)
    unwritten_jobs: dict[tuple[str, int], int | None] = field(default_factory=dict)

    @property
    def postgres(self) -> bool:
        return self.connection.dialect.name == "postgresql"

    async def run(self, statement: sa.Executable, values: Any = None) -> sa.CursorResult[Any]:
        await self.flush()
        return await self.connection.execute(statement, values)

    async def fetch(self, query: sa.Select[Any], values: Values) -> Sequence[Any]:
        """A quicker `run`, for a query of text and numbers that is built once and run often."""
        if self.driver is None:
            return (await self.run(query, values)).all()
        ready = compiled(query, tuple(values))
        self.unsent.append(Statement(ready.sql, [{**ready.constants, **values}]))
        return [ready.row(*row) for row in await self.flush()]

    async def send(
        self, statement: sa.UpdateBase | sa.TextClause, *rows: Values, must_change: bool = False
    ) -> None:
        """Make a change as quickly as `fetch`. On SQLite any error comes with a later statement."""
        if self.driver is None:
            if not (await self.run(statement, list(rows))).rowcount and must_change:
                raise ConflictError
            return
        ready = compiled(statement, tuple(rows[0]))
        filled = [{**ready.constants, **row} for row in rows]
        self.unsent.append(Statement(ready.sql, filled, must_change))

    async def flush(self) -> Iterable[Any]:
        """Send SQLite all that waits, and return the rows of the last."""
        if not (self.driver and self.unsent):
            return ()
        statements, self.unsent = self.unsent, []
        return await self.driver.execute_fetchall(SEVERAL, statements)

    def cached(self, key: Hashable) -> Any:
        if not self.cache or key not in self.cache:
            return None
        self.cache.move_to_end(key)
        return self.cache[key]

    def keep(self, key: Hashable, copy: object) -> None:
        """Cache what has just been read or written, or with None forget it."""
        if self.cache is not None:
            self.changed_cache = True
            self.cache.pop(key, None)
            if copy is not None:
                self.cache[key] = copy
            if len(self.cache) > _MOST_CACHED:
                self.cache.popitem(last=False)

    def forget_cached(self) -> None:
        """Call it with any change to what a cached row was read from."""
        if self.cache:
            self.cache.clear()

    def alias(self, user_id: int) -> int:
        """A keyed hash that stands for an erased user's ID. Unlike any ID, it is negative."""
        digest = hmac.digest(self.alias_key, f"alias of {user_id}".encode(), "sha256")
        return -1 - int.from_bytes(digest[:8]) // 2

    async def lock_server(self, guild_id: int | None) -> None:
        """Wait for others that start or rate matches there. SQLite has one writer anyway."""
        if self.postgres:
            await self.run(sa.select(sa.func.pg_advisory_xact_lock(guild_id or 0)))


@cache
def on_conflict(insert: str, *columns: tuple[str, type[sa.types.TypeEngine[Any]]]) -> sa.TextClause:
    """An upsert. Both databases read the same SQL, and SQLAlchemy has no common form for it."""
    return sa.text(insert).bindparams(*(sa.bindparam(name, type_=kind) for name, kind in columns))


class Database:
    def __init__(self, url: str, alias_key: bytes = b"") -> None:
        self._alias_key = alias_key
        try:
            self.url = sa.make_url(url)
            self.sqlite = self.url.get_backend_name() == "sqlite"
            if self.file:
                self.url = self.url.set(database=str(self.file.expanduser()))
            self.engine = sqlite_engine(self.url) if self.sqlite else postgres_engine(self.url)
        except (sa.exc.ArgumentError, ValueError, RuntimeError):
            raise StorageError("The database URL cannot be read.") from None
        # SQLite has one connection, and a lock hands it out in the order of asking.
        self._turn = asyncio.Lock()
        self._kept: tuple[AsyncConnection, aiosqlite.Connection] | None = None
        self._lockouts, self._closed = 0, False
        self._cache: OrderedDict[Hashable, Any] = OrderedDict()
        self._in_hand: set[asyncio.Task[Any]] = set()

    @property
    def file(self) -> Path | None:
        name = self.url.database
        return Path(name) if self.sqlite and name and name != ":memory:" else None

    async def write(self, work: Callable[[Tx], Awaitable[T]]) -> T:
        """Run the work in one transaction. It may be run again after losing a race."""
        return await self._shielded(work, writes=True)

    async def read(self, work: Callable[[Tx], Awaitable[T]]) -> T:
        if self.sqlite:  # Cancelling a read does no harm there, so it needs no task of its own.
            return await self._run(work, writes=False)
        return await self._shielded(work, writes=False)

    async def close(self) -> None:
        await asyncio.gather(*self._in_hand, return_exceptions=True)
        async with self._turn:
            self._closed = True
            await self._disconnect()
        await self.engine.dispose()

    async def _shielded(self, work: Callable[[Tx], Awaitable[T]], *, writes: bool) -> T:
        # A cancelled transaction may still commit, so it is always left to finish.
        task = asyncio.create_task(self._run(work, writes=writes))
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)
        return await asyncio.shield(task)

    async def _run(self, work: Callable[[Tx], Awaitable[T]], *, writes: bool) -> T:
        tries = 0
        while True:
            tries += 1
            try:
                return await (self._on_sqlite if self.sqlite else self._on_pool)(work, writes)
            except Exception as error:
                deadlock = refusals.sqlstate_of(error) == refusals.DEADLOCK
                if (deadlock or isinstance(error, ConflictError)) and tries < _TRIES:
                    log.info("A transaction lost a race, and is run again.")
                    continue
                if (trouble := refusals.trouble(error)) is None:
                    raise
                log.warning("The database failed: %s", refusals.cause_of(error))
                self._lockouts += trouble is StorageRefusal.BUSY
                raise StorageError(trouble) from error

    async def _on_pool(self, work: Callable[[Tx], Awaitable[T]], writes: bool) -> T:
        async with self.engine.connect() as connection:
            if not writes:  # All of its statements see one moment, as they do on SQLite.
                await connection.execution_options(isolation_level="REPEATABLE READ")
            result = await work(Tx(connection, self._alias_key))
            await connection.commit()
            return result

    async def _on_sqlite(self, work: Callable[[Tx], Awaitable[T]], writes: bool) -> T:
        lockouts = self._lockouts
        async with self._turn:
            # One ahead in the queue has just waited for the lock in vain. If each did so in turn,
            # the last would hear of it minutes later.
            if writes and self._lockouts != lockouts:
                raise StorageError(StorageRefusal.BUSY)
            connection, driver = self._kept = self._kept or await self._connect()
            tx = Tx(connection, self._alias_key, driver, self._cache)
            try:
                if writes:
                    tx.unsent.append(Statement("BEGIN IMMEDIATE"))
                result = await work(tx)
                if writes:
                    tx.unsent.append(Statement("COMMIT"))
                    await tx.flush()
                return result
            except BaseException:
                if writes and tx.changed_cache:
                    self._cache.clear()
                raise
            finally:
                if connection.invalidated:
                    await self._disconnect()
                elif self._closed:  # Nobody will close it again for a task that came late.
                    await self._disconnect()
                    await self.engine.dispose()
                elif driver.in_transaction:
                    await driver.rollback()

    async def _connect(self) -> tuple[AsyncConnection, aiosqlite.Connection]:
        connection = await self.engine.connect()
        driver = (await connection.get_raw_connection()).driver_connection
        assert isinstance(driver, aiosqlite.Connection)
        return connection, driver

    async def _disconnect(self) -> None:
        kept, self._kept = self._kept, None
        if kept:
            await kept[0].close()
