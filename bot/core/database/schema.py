"""Bringing a database to the newest schema."""

import logging
import time
from enum import Enum, auto
from functools import cache
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.core.database import backups
from bot.core.database.connection import Database, Tx
from bot.core.database.opening import connected, explained, name_of
from bot.core.database.refusals import StorageError

log = logging.getLogger(__name__)

_MIGRATION_LOCK = -1  # No server has this ID, so it is free as an advisory lock.


class Age(Enum):
    EMPTY = auto()
    OLDER = auto()
    CURRENT = auto()


async def age_of(tx: Tx) -> Age:
    """A database from a newer release is refused."""
    return await tx.connection.run_sync(_age)


async def require_current(tx: Tx, name: str) -> None:
    age = await age_of(tx)
    if age is Age.EMPTY:
        raise StorageError(f"{name} holds no club.")
    if age is Age.OLDER:
        raise StorageError(f"{name} is from an older release. Run this release on it once first.")


async def migrate(database: Database) -> None:
    """Create or upgrade the schema in one transaction. One from a newer release is refused.

    A SQLite file is backed up before it is upgraded.
    """
    with explained(f"Cannot open {name_of(database)}"):
        if database.file:
            database.file.parent.mkdir(parents=True, exist_ok=True)
            if not database.file.exists():
                database.file.touch(0o600)  # It will hold the seeds of the dice.
        async with connected(database) as connection:
            if database.sqlite:
                await connection.run_sync(_migrate_sqlite, database.file)
            else:
                await connection.run_sync(_migrate_postgres)


def _migrate_postgres(connection: sa.Connection) -> None:
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")  # Another may be upgrading it.
    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if _age(connection) is not Age.CURRENT:
        _upgrade(connection)
        connection.commit()


def _migrate_sqlite(connection: sa.Connection, file: Path | None) -> None:
    age = _age(connection)  # First, as even the next line writes to the file.
    # The first releases did not mark their backups, but ran every database in WAL mode.
    if age is Age.OLDER and connection.exec_driver_sql("PRAGMA journal_mode").scalar() != "wal":
        connection.exec_driver_sql(backups.MARK)
    connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    if age is Age.CURRENT:
        return
    # Altering a table copies and drops it, which would delete the rows that refer to it.
    connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        age = _age(connection)  # Again, as another process may have been first.
        if age is Age.OLDER and file:
            backup = backups.dated(file, time.time(), f"-before-{_revisions()[0]}")
            backups.back_up(file, backup)
            log.info("Backed up the database to %s.", backup)
        if age is not Age.CURRENT:
            _upgrade(connection)
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise StorageError(
                    "Upgrading the database would break its references; it is unchanged."
                )
        connection.commit()
    finally:
        connection.rollback()
        connection.exec_driver_sql("PRAGMA foreign_keys=ON")


def _upgrade(connection: sa.Connection) -> None:
    log.info("Bringing the database to schema %s.", _revisions()[0])
    command.upgrade(_config(connection), "head")


def _age(connection: sa.Connection) -> Age:
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None:
        return Age.EMPTY
    if revision not in _revisions():
        raise StorageError(
            "The database was written by a newer release of the bot. "
            "Upgrade the bot, or restore a backup."
        )
    return Age.CURRENT if revision == _revisions()[0] else Age.OLDER


@cache
def _revisions() -> list[str]:
    """The newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config(connection: sa.Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config
