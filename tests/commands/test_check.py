import os
import shutil
import sqlite3
from contextlib import closing
from importlib.util import find_spec

import pytest

from bot.core.database.backups import back_up
from bot.core.database.tables import metadata
from bot.core.work import transaction
from bot.play import lookup, saving
from bot.play.model.matches import Ending
from bot.privacy import own_data
from bot.ratings import results
from tests.core.dumps import restore
from tests.data import missing
from tests.hosting import all_rows, backgammon, execute, first_release


async def check(url="sqlite:///club.db", *, sound, **settings):
    result = await backgammon("check", DATABASE_URL=url, **settings)
    assert result.exit_code == (0 if sound else 1), result.output
    return result.output


@transaction
async def void(work, match_id):
    session = await lookup.by_id(work, match_id, lock=True)
    await results.correct(work, session, None, Ending.VOID)
    await saving.save(work, session)


@pytest.mark.both_databases
async def test_a_running_club_with_a_ruling_and_an_erased_player_is_sound(sim, database_url):
    for pair in [(sim.ann, sim.bob), (sim.bob, sim.cat), (sim.cat, sim.ann)]:
        await sim.quick_match(*pair)
    await void(sim.core, 1)
    await own_data.erase(sim.core, sim.cat.id)
    await sim.start()
    assert "matches (4) replay" in await check(database_url, sound=True)


@pytest.mark.parametrize(
    ("harm", "fault"),
    [
        ("DELETE FROM events WHERE match_id = 1 AND number = 2", "Match 1: only"),
        ("UPDATE events SET event = '{' WHERE match_id = 2", "Match 2: its record cannot be read"),
        ("UPDATE events SET event = json_set(event, '$.seat', 1)", "Match 1: its events break"),
        ("UPDATE matches SET snapshot = json_set(snapshot, '$.rolls', 99)", "do not lead to"),
        ("UPDATE matches SET winner = 1 - winner", "does not name its winner"),
        ("DELETE FROM results", "over but has no result"),
        ("DELETE FROM results WHERE seat = 1", "lacks a side"),
        ("UPDATE results SET rating_after = rating_after + 0.01", "ratings stored with match 1"),
        ("UPDATE standings SET wins = wins + 1", "its leaderboard"),
        ("DELETE FROM standings", "its leaderboard"),
        ("DROP TABLE jobs", "no such table: jobs"),
        ("ALTER TABLE blocks RENAME blocked_id TO other", "no such column"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer release"),
    ],
)
async def test_each_kind_of_harm_is_named(club, harm, fault):
    await execute(club, harm)
    assert fault in await check(club, sound=False)


@pytest.mark.parametrize("content", ["", "CREATE TABLE recipes (name)"])
async def test_a_file_with_no_club_is_a_fault(tmp_path, content):
    with closing(sqlite3.connect(tmp_path / "club.db")) as connection:
        connection.executescript(content)
    assert "It is empty" in await check(sound=False)


@pytest.mark.long
async def test_every_stored_document_is_read(sim, database_url, tmp_path):
    """The columns are found by what they hold, so a new one cannot be left out."""
    await restore(sim, "0004.sql")
    documents = {
        (name, column.name)
        for name, rows in (await all_rows(database_url)).items()
        for row in rows
        for column, value in zip(metadata.tables[name].c, row, strict=True)
        if str(value)[:1] in ("{", "[")
    }
    assert {table for table, _ in documents} >= {"servers", "tournaments", "leagues", "reports"}
    back_up(sim.core.database.file, sound := tmp_path / "sound.db")
    passed = []
    for number, (table, column) in enumerate(sorted(documents)):
        url = f"sqlite:///{shutil.copy(sound, tmp_path / f'{number}.db')}"
        await execute(url, f"UPDATE {table} SET {column} = '{('{', '[7]')[number % 2]}'")
        result = await backgammon("check", DATABASE_URL=url)
        passed += [(table, column)] * (not result.exit_code or "be read" not in result.output)
    assert passed == []


async def test_an_older_releases_file_is_checked_as_closely(tmp_path):
    await execute(first_release(tmp_path / "club.db"), "UPDATE players SET preferences = '{'")
    assert "cannot be read" in await check(sound=False)


async def test_a_damaged_file_is_named(club, tmp_path):
    ((page,),) = await execute(club, "SELECT rootpage FROM sqlite_master WHERE name = 'events'")
    ((size,),) = await execute(club, "PRAGMA page_size")
    with (tmp_path / "played.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    output = await check(club, sound=False)
    assert "damaged" in output or "malformed" in output


async def test_a_file_that_was_cut_short_is_to_be_restored(club, tmp_path):
    os.truncate(tmp_path / "played.db", 20_000)
    assert "restore the newest backup" in await check(club, sound=False)


async def test_a_url_that_cannot_be_read_is_named():
    assert "URL cannot be read" in await check("sqlite:///club.db?timeout=soon", sound=False)


async def test_a_role_that_may_not_create_the_tables_is_named(postgres_url):
    assert "It is empty" in await check(postgres_url, sound=False)
    await execute(postgres_url, "CREATE ROLE guest LOGIN")
    await execute(postgres_url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    assert "may not create" in await check(postgres_url.replace("club@", "guest@"), sound=False)


async def test_it_neither_creates_nor_upgrades_a_database(tmp_path):
    assert "There is none at" in await check("sqlite:///new/club.db", sound=False)
    first_release(tmp_path / "club.db")
    before = (tmp_path / "club.db").read_bytes()
    assert "(2) replay, and its ratings add up. The next run upgrades" in await check(sound=True)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"club.db": before}


async def test_all_that_needs_mending_is_said_at_once(tmp_path, monkeypatch):
    (tmp_path / "data").touch()
    monkeypatch.setattr("bot.analysis.analyst.find_spec", lambda name: None)
    output = await check(
        "sqlite:///data/club.db", sound=False, DISCORD_TOKEN="", ANALYSIS_WORKERS="1"
    )
    settings, database, engine = output.splitlines()
    assert settings.startswith("FAULT Settings: DISCORD_TOKEN is not set")
    assert "must be a folder" in database
    assert "ANALYSIS_WORKERS=0" in engine


async def test_the_engine_is_tried(club):
    if not find_spec("bgsage"):
        missing("bgsage")
    assert "ok    Engine: It answers." in await check(club, sound=True, ANALYSIS_WORKERS="1")
