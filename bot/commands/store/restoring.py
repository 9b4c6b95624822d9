"""Putting a backup in the place of a database that no bot is using."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa

from bot.core.database.backups import MARK, back_up
from bot.core.database.connection import Database
from bot.core.database.opening import connected, explained, file_of, name_of, snapshot
from bot.core.database.refusals import StorageError, StorageRefusal, trouble
from bot.core.database.schema import Age, age_of

_IN_USE = "The database is in use. Stop the bot, and whatever else has it open, and try again."
_OTHERS = (
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()"
)


def put_in_place(backup: Path, file: Path) -> Path | None:
    """Returns the new name of the database that was there, if one was."""
    file = file.resolve()
    if backup.resolve() == file:
        raise StorageError(f"{backup} is the database itself. Name a backup, or use --in-place.")
    staged = file.with_name(f"{file.name}.restoring")
    kept = file.with_stem(f"{file.stem}-replaced-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}")
    try:
        back_up(backup, staged)
        erased = _retire(file) if file.exists() else []
        with closing(sqlite3.connect(staged)) as connection, connection:
            connection.executemany("INSERT INTO from_backup VALUES (?)", erased)
        # A journal that stayed would be played into the backup.
        for ending in ("", "-wal", "-shm", "-journal"):
            if (part := Path(f"{file}{ending}")).exists():
                part.rename(f"{kept}{ending}")
        staged.rename(file)
    except (sqlite3.Error, OSError) as error:
        raise StorageError(f"Cannot restore {file}: {error}") from None
    finally:
        staged.unlink(missing_ok=True)
    return kept if kept.exists() else None


def _retire(file: Path) -> list[tuple[int]]:
    """Mark it, as it is a backup from now on, and read its aliases. It may be past both."""
    try:
        with closing(_alone(file)) as connection, connection:
            connection.execute(MARK)
            return connection.execute(
                "SELECT * FROM from_backup UNION SELECT alias FROM players WHERE alias < 0"
            ).fetchall()
    except sqlite3.Error as error:
        if trouble(error) is StorageRefusal.UNAVAILABLE:  # Then it may be in use, for all we know.
            raise
        return []


def _alone(file: Path) -> sqlite3.Connection:
    """Open a transaction that no other connection may exist beside, even an idle one."""
    connection = sqlite3.connect(file, timeout=0)
    try:
        connection.execute("PRAGMA locking_mode=EXCLUSIVE")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        connection.close()
        if trouble(error) is StorageRefusal.BUSY:
            raise StorageError(_IN_USE) from None
        raise
    return connection


def require_unused(file: Path) -> None:
    try:
        _alone(file).close()
    except sqlite3.Error as error:
        raise StorageError(f"Cannot open {file}: {error}") from None


def _mark_file(file: Path) -> None:
    try:
        with closing(_alone(file)) as connection, connection:
            connection.execute(MARK)
    except sqlite3.Error as error:
        raise StorageError(f"Cannot mark {file}: {error}") from None


async def mark(database: Database) -> None:
    """Mark a database that was restored by other means."""
    async with snapshot(database) as tx:
        if await age_of(tx) is Age.EMPTY:
            raise StorageError("The database holds no club.")
    if database.sqlite:
        await asyncio.to_thread(_mark_file, file_of(database))
        return
    with explained(f"Cannot mark {name_of(database)}"):
        async with connected(database) as connection:
            if await connection.scalar(sa.text(_OTHERS)):
                raise StorageError(_IN_USE)
            await connection.exec_driver_sql(MARK)
            await connection.commit()
