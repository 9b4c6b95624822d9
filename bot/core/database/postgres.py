"""Connections to PostgreSQL, directly or through a pooler such as PgBouncer.

A pooler may give each transaction another session, so nothing may be left in one: no setting, no
prepared statement and no lock.
"""

import logging
import os
import ssl
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from bot.core.database.refusals import StorageError

log = logging.getLogger(__name__)

_CONNECT_TIMEOUT = "60"
# asyncpg reads most of libpq's options, and sends any other to the server as a setting.
_TUNING = (
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "load_balance_hosts", "fallback_application_name"),
    *("sslcompression", "sslsni", "gssdelegation"),
    *("pgbouncer", "connection_limit", "pool_timeout", "supa"),  # For Prisma, and from Supabase.
)
_ONLY_AS = {
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "schema": ("public",),
    "require_auth": (),
    "requirepeer": (),
    "sslcrldir": (),
    "hostaddr": (),
}
"""Options that asyncpg lacks, with the values that ask nothing of it."""
_SSL_SWITCH = {"true": "require", "1": "require", "false": "disable", "0": "prefer"}
_LOCK_WAIT = "5s"
_UNPREPARED = {
    "statement_cache_size": 0,
    "prepared_statement_cache_size": 0,
    "prepared_statement_name_func": lambda: "",
}


def connect_arguments(url: sa.URL) -> dict[str, Any]:
    """What `asyncpg.connect` needs. A demand that it cannot meet is refused."""
    options = {name: all_[-1] for name, all_ in url.normalized_query.items() if name not in _TUNING}
    for name, harmless in _ONLY_AS.items():
        if name in options and options.pop(name) not in harmless:
            raise StorageError(f"The bot's PostgreSQL driver cannot obey the URL's {name}.")
    timeout = options.pop("connect_timeout", _CONNECT_TIMEOUT)
    if not timeout.removeprefix("-").isdecimal():
        raise StorageError("The database URL's connect_timeout must be a whole number of seconds.")
    _settle_tls(options)
    dsn = url.set(drivername="postgresql", query=options).render_as_string(hide_password=False)
    return {"dsn": dsn, "timeout": max(int(timeout), 0) or None}


def _settle_tls(options: dict[str, str]) -> None:
    for name in ("ssl", "requiressl"):
        if switch := options.pop(name, None):
            mode = _SSL_SWITCH.get(switch, switch)
            if options.setdefault("sslmode", mode) in ("disable", "allow", "prefer") and (
                mode != options["sslmode"]
            ):
                raise StorageError(f"The database URL's {name} contradicts its sslmode.")

    binding = options.pop("channel_binding", os.environ.get("PGCHANNELBINDING", "prefer"))
    if binding not in ("disable", "prefer", "require"):
        raise StorageError("The database URL's channel_binding must be disable, prefer or require.")
    root = options.get("sslrootcert", os.environ.get("PGSSLROOTCERT"))
    if binding == "require" or root == "system":
        demand = "channel_binding=require" if binding == "require" else "sslrootcert=system"
        if options.get("sslmode") == "disable":
            raise StorageError(f"The database URL's {demand} contradicts its sslmode.")
        # Binding proves that nobody is in between. asyncpg can prove that only by the certificate.
        log.info("For %s, the database's certificate and host name are verified.", demand)
        options["sslmode"] = "verify-full"

    named = root or "service" in options or _has_own_root()
    if root == "system" or (options.get("sslmode") == "verify-full" and not named):
        import certifi  # Windows and macOS keep their authorities in no file.

        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()


def _has_own_root() -> bool:
    try:
        return (Path.home() / ".postgresql" / "root.crt").exists()
    except (RuntimeError, OSError):  # A service's user may have no home.
        return False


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
