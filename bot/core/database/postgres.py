"""Connections to PostgreSQL, directly or through a pooler such as PgBouncer.

A pooler may give each transaction another session, so nothing may be left in one: no setting, no
prepared statement and no lock.
"""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from bot.core.database.postgres_url import connect_arguments
from bot.core.database.refusals import StorageError

_LOCK_WAIT = "5s"
_UNPREPARED = {
    "statement_cache_size": 0,
    "prepared_statement_cache_size": 0,
    "prepared_statement_name_func": lambda: "",
}


def postgres_engine(url: sa.URL) -> AsyncEngine:
    try:
        engine = create_async_engine(
            "postgresql+asyncpg://",
            connect_args=connect_arguments(url),
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ModuleNotFoundError:
        raise StorageError("PostgreSQL needs the `postgres` extra to be installed.") from None
    sa.event.listen(engine.sync_engine, "do_connect", _connect)
    sa.event.listen(engine.sync_engine, "begin", _limit_lock_waits)
    sa.event.listen(engine.sync_engine, "handle_error", _hide_refused_row)
    return engine


def is_pooled(connection: AsyncConnection) -> bool:
    return bool(connection.info["pooled"])


def _connect(
    dialect: sa.Dialect, entry: ConnectionPoolEntry, _: object, arguments: dict[str, Any]
) -> Any:
    """Statements stay prepared, which is quicker, only where the session is our own."""
    connection: Any = dialect.connect(**arguments)
    try:
        entry.info["pooled"] = not connection.run_async(_has_own_session)
    except BaseException:
        connection.driver_connection.terminate()
        raise
    if not entry.info["pooled"]:
        return connection
    connection.close()
    return dialect.connect(**arguments | _UNPREPARED)


async def _has_own_session(driver: Any) -> bool:
    """A pooler makes up the process ID that it gives at the login."""
    status = await driver.execute(f"SELECT WHERE pg_backend_pid() = {driver.get_server_pid():d}")
    return bool(status == "SELECT 1")


def _limit_lock_waits(connection: sa.Connection) -> None:
    if connection.get_execution_options().get("isolation_level") != "AUTOCOMMIT":
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_LOCK_WAIT}'")


def _hide_refused_row(context: sa.engine.ExceptionContext) -> None:
    """PostgreSQL quotes the whole row, dice seed and all. `hide_parameters` does not reach that."""
    driver_error = context.original_exception.__cause__
    if driver_error and hasattr(driver_error, "detail"):
        driver_error.detail = None
