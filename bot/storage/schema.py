"""Bringing a database to the newest schema."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.storage.database import Database, StorageError

_MIGRATION_LOCK = -1  # No server has this ID, so it is free as an advisory lock.


async def migrate(database: Database) -> None:
    """Create or upgrade the schema in one transaction. One from a newer release is refused."""
    try:
        if database.file:
            database.file.parent.mkdir(parents=True, exist_ok=True)
        async with database.engine.connect() as connection:
            await connection.run_sync(_migrate)
    except (sa.exc.DBAPIError, OSError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise StorageError(f"Cannot open the database {database.url}: {cause}") from None


def _migrate(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    sqlite = connection.dialect.name == "sqlite"
    if not sqlite:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in known:
        raise StorageError(
            "The database was written by a newer release of the bot. "
            "Upgrade the bot, or restore a backup."
        )
    if sqlite:
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    if revision == known[0]:
        return
    if sqlite:
        # Altering a table copies and drops it, which would delete the rows that refer to it.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(config, "head")
    if sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StorageError("Upgrading the database would break its references; it is unchanged.")
    connection.commit()
    if sqlite:
        connection.exec_driver_sql("PRAGMA foreign_keys=ON")
