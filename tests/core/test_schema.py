import asyncio
import json
import logging
import os
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.core.database import schema
from bot.core.database.opening import opened, snapshot
from bot.core.database.refusals import StorageError
from bot.core.database.tables import all_tables, metadata
from tests.core.dumps import FOLDER
from tests.hosting import execute, first_release, migrated, table_names

REVISION = "SELECT version_num FROM alembic_version"


def differences(connection):
    context = MigrationContext.configure(connection, opts={"compare_server_default": True})
    inspector, tables = sa.inspect(connection), {one.name: one for one in all_tables()}
    # Alembic does not compare primary keys.
    return compare_metadata(context, metadata) + [
        name
        for name, table in tables.items()
        if inspector.get_pk_constraint(name)["constrained_columns"] != table.primary_key.c.keys()
    ]


@pytest.mark.both_databases
async def test_the_migrations_lead_to_the_tables_that_the_code_uses(database_url):
    async with opened(await migrated(database_url)) as database, snapshot(database) as tx:
        assert await tx.connection.run_sync(differences) == []


async def test_no_migration_loses_the_promise_not_to_reuse_keys(database_url):
    query = "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"
    assert {name for (name,) in await execute(await migrated(database_url), query)} == {
        name
        for name, table in metadata.tables.items()
        if table.dialect_options["sqlite"]["autoincrement"]
    }


async def test_bots_that_start_together_migrate_once(postgres_url, caplog):
    with caplog.at_level(logging.INFO, "bot"):
        await asyncio.gather(*(migrated(postgres_url) for _ in range(4)))
    assert caplog.text.count("Bringing the database to schema") == 1


@pytest.mark.both_databases
async def test_an_upgrade_keeps_a_dropped_line_and_names_who_is_signed_in(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "club.db")) as rows:
        rows.executescript((FOLDER / "0014.sql").read_text("utf-8"))
        rows.execute("UPDATE matches SET facts = json_set(facts, '$.line_broken', 1) WHERE id = 2")
        rows.execute("DELETE FROM sign_ins")
        rows.execute("INSERT INTO sign_ins SELECT 'a', 'link', player0, 9 FROM matches LIMIT 1")
        rows.commit()
    await migrated(url := f"sqlite:///{file}")
    ((facts,),) = await execute(url, "SELECT facts FROM matches WHERE id = 2")
    assert json.loads(facts)["lines_dropped"] == [1]
    assert await execute(url, "SELECT name FROM sign_ins") == [("Ann",)]


async def test_a_database_from_a_newer_release_is_refused(database_url):
    await execute(await migrated(database_url), "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer release"):
        await migrated(database_url)
    assert await execute(database_url, REVISION) == [("9999",)]


async def test_not_a_byte_of_a_newer_file_changes(tmp_path):
    url = first_release(file := tmp_path / "club.db")
    await execute(url, "UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    with pytest.raises(StorageError):
        await migrated(url)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {file: before}


async def test_only_an_upgrade_makes_a_backup_first(tmp_path):
    await migrated(f"sqlite:///{tmp_path / 'new.db'}")
    url = await migrated(first_release(tmp_path / "club.db"))
    await migrated(url)
    (backup,) = (tmp_path / "backups").iterdir()
    assert await execute(f"sqlite:///{backup}", REVISION) == [("0001",)]
    assert await execute(f"sqlite:///{backup}", "SELECT count(*) FROM challenges") == [(3,)]


async def test_without_that_backup_there_is_no_upgrade(tmp_path):
    (tmp_path / "backups").touch()
    url = first_release(tmp_path / "club.db")
    with pytest.raises(StorageError, match="Cannot back up"):
        await migrated(url)
    assert await execute(url, REVISION) == [("0001",)]


@pytest.mark.both_databases
async def test_a_migration_that_fails_at_its_end_leaves_nothing(database_url, monkeypatch):
    upgrade = schema._upgrade

    def failing(connection):
        upgrade(connection)
        connection.exec_driver_sql("DROP TABLE nothing_of_the_kind")

    monkeypatch.setattr(schema, "_upgrade", failing)
    with pytest.raises(StorageError, match="nothing_of_the_kind"):
        await migrated(database_url)
    assert await table_names(database_url) == []


@pytest.mark.skipif(os.name != "posix", reason="file modes and HOME are POSIX's")
async def test_a_new_file_is_its_owners_alone_and_may_be_named_from_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    await migrated("sqlite:///~/club.db")
    assert (tmp_path / "club.db").stat().st_mode & 0o777 == 0o600


async def test_postgresql_takes_the_usual_options_and_waits_only_so_long_for_a_lock(
    postgres_url, monkeypatch
):
    url = await migrated(f"{postgres_url}&sslmode=prefer&application_name=club")
    monkeypatch.setattr("bot.core.database.postgres._LOCK_WAIT", "50ms")
    async with opened(url) as database, database.engine.begin() as other_program:
        await other_program.exec_driver_sql("LOCK TABLE matches")
        with pytest.raises(StorageError, match="database is busy"):
            await execute(url, "DELETE FROM matches")
