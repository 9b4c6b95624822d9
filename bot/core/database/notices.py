"""How processes that share a PostgreSQL database tell each other what a transaction changed."""

import asyncio
import json
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.database.connection import Database, Tx
from bot.core.database.opening import connected, explained
from bot.core.database.postgres import is_pooled
from bot.core.database.refusals import StorageError
from bot.core.people import Locales
from bot.core.store.jobs import JobKey

OUTAGES = 0
"""In place of a match's key: an outage has been stored."""

_CHANNEL = "backgammon"
_PROCESS = secrets.token_hex(4)
_IN_ONE_NOTICE = 80
"""A payload must be under 8,000 bytes."""
_ECHO_PATIENCE = 3
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("payload")))

Heard = Callable[[list[int], dict[JobKey, float], dict[int, Locales]], None]
"""Given the matches that have changed, when jobs are now due, and whose languages are now what."""


async def send(tx: Tx, database: Database, match_ids: Iterable[int]) -> None:
    """Tell other processes of a transaction's changes, if and when it commits."""
    if not tx.postgres:
        return
    items: list[object] = [
        *match_ids,
        *((*key, due) for key, due in tx.changed_jobs.items() if due is not None),
    ]
    items += ({"id": id_, "locales": locales} for id_, locales in tx.changed_locales.items())
    for first in range(0, len(items), _IN_ONE_NOTICE):
        payload = json.dumps([_name(database), *items[first : first + _IN_ONE_NOTICE]])
        await tx.run(_NOTIFY, {"payload": payload})


def _name(database: Database) -> str:
    """Name the sender, so that it can pass over its own notices."""
    return f"{_PROCESS}{id(database):x}"


async def can_listen(database: Database, *, shared: bool) -> bool:
    """Whether notices arrive. If not, a database that is shared with other processes is refused."""
    if database.sqlite:
        return False
    with explained("Cannot listen to the other processes"):
        async with connected(database) as connection:
            if not is_pooled(connection) or await _echoes(database, connection):
                return True
    if shared:
        raise StorageError(
            "SHARD_IDS leaves shards to other processes, but the database's pooler does not pass "
            "their notices on. Connect directly, or use its session mode."
        )
    return False


async def _echoes(database: Database, connection: AsyncConnection) -> bool:
    """A pooler in transaction mode takes LISTEN without a word, and then delivers nothing."""
    channel, heard = f"{_CHANNEL}_{secrets.token_hex(4)}", asyncio.Event()
    driver: Any = (await connection.get_raw_connection()).driver_connection
    try:
        await driver.add_listener(channel, lambda *_: heard.set())
        await database.write(lambda tx: tx.run(sa.select(sa.func.pg_notify(channel, ""))))
        with suppress(TimeoutError):
            await asyncio.wait_for(heard.wait(), _ECHO_PATIENCE)
    finally:
        await connection.invalidate()
    return heard.is_set()


class Listener:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._connection: AsyncConnection | None = None
        self._driver: Any = None
        self._lost: Callable[[object], None] | None = None

    async def listen(self, heard: Heard, lost: Callable[[], None]) -> bool:
        """Test the line, and open it if need be. Returns whether any may have been missed."""

        def hear(_driver: object, _pid: int, _channel: str, payload: str) -> None:
            sender, *items = json.loads(payload)
            if sender != _name(self._database):
                jobs = {(one[0], one[1]): one[2] for one in items if isinstance(one, list)}
                chosen = {o["id"]: Locales(*o["locales"]) for o in items if isinstance(o, dict)}
                heard([one for one in items if isinstance(one, int)], jobs, chosen)

        with explained("Cannot listen to the other processes"):
            try:
                if self._connection and not self._driver.is_closed():
                    await self._connection.execute(sa.select(1))
                    return False
                await self.close()
                self._connection = await self._database.engine.connect()
                await self._connection.execution_options(isolation_level="AUTOCOMMIT")
                self._driver = (await self._connection.get_raw_connection()).driver_connection
                self._lost = lambda _driver: lost()
                self._driver.add_termination_listener(self._lost)
                await self._driver.add_listener(_CHANNEL, hear)
            except BaseException:
                await self.close()
                raise
        return True

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            if self._driver:
                self._driver.remove_termination_listener(self._lost)
            await connection.invalidate()  # Or it would go back to the pool, still listening.
            await connection.close()
