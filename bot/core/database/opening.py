"""Opening a database for a host, who needs the driver's own reason when that fails."""

import sqlite3
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import aiosqlite
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.core.database.connection import Database, Tx
from bot.core.database.refusals import DamagedError, StorageError, StorageRefusal, cause_of, trouble
from bot.core.database.sqlite import BatchConnection
from bot.core.store.tables import heartbeats


def name_of(database: Database) -> str:
    """Name the database. Never by its URL, as a mistyped one can have its password anywhere."""
    return str(database.url.database) if database.sqlite else "the PostgreSQL database"


def read_only_uri(file: Path) -> str:
    """Make a URI by which a file is neither created nor written to."""
    if not file.is_file():
        raise StorageError(f"There is no database at {file}.")
    return f"{file.resolve().as_uri()}?mode=ro"


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turns the database's errors into one line, which begins with `failure`."""
    try:
        yield
    except (sa.exc.DBAPIError, sqlite3.Error, OSError) as error:
        raise for_host(failure, error) from None


@asynccontextmanager
async def opened(url: str) -> AsyncIterator[Database]:
    database = Database(url)
    try:
        yield database
    finally:
        await database.close()


@asynccontextmanager
async def connected(database: Database) -> AsyncIterator[AsyncConnection]:
    try:
        connection = await database.engine.connect()
    # The driver has errors of all kinds for a bad URL, down to `TypeError` for an unknown option.
    except Exception as error:
        raise for_host(f"Cannot open {name_of(database)}", error) from None
    try:
        yield connection
    finally:
        await connection.close()


@asynccontextmanager
async def snapshot(database: Database) -> AsyncIterator[Tx]:
    """The database as it is at this moment, for reading only. A running bot is not held up."""
    with explained(f"Cannot read {name_of(database)}"):
        if not database.sqlite:
            async with connected(database) as connection:
                await connection.exec_driver_sql(
                    "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"
                )
                yield Tx(connection)
            return
        uri = read_only_uri(file_of(database))
        url = sa.URL.create("sqlite+aiosqlite")
        driver = aiosqlite.connect(uri, uri=True, factory=BatchConnection)
        engine = create_async_engine(url, async_creator=lambda: driver, poolclass=sa.NullPool)
        async with engine.connect() as connection:
            await connection.exec_driver_sql("BEGIN")
            yield Tx(connection, driver=driver)


def file_of(database: Database) -> Path:
    if database.file is None:
        raise StorageError("The database URL names no file.")
    return database.file


async def ping(tx: Tx) -> None:
    await tx.run(heartbeats.select().limit(1))


def for_host(failure: str, error: Exception) -> StorageError:
    reason = str(cause_of(error)).partition("\n")[0] or type(error).__name__
    if isinstance(error, TimeoutError):
        reason = "It did not answer in time."
    elif isinstance(error, ssl.SSLCertVerificationError):
        reason = (
            f"Its certificate is not trusted ({error.verify_message}). The URL must have the "
            "host that it names, and for a private authority sslrootcert=FILE."
        )
    damaged = trouble(error) is StorageRefusal.DAMAGED
    return (DamagedError if damaged else StorageError)(f"{failure}: {reason}")
