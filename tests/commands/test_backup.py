import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.harness import simulation
from tests.hosting import all_rows, backgammon, damage, execute, first_release, refused


async def test_a_backup_of_a_running_bot_restores_its_match(database_url, tmp_path):
    async with simulation(database_url) as sim:
        await sim.start()
        position = await sim.position()
        assert (await backgammon("backup", "saved.db", DATABASE_URL=database_url)).exit_code == 0
        await sim.resign(sim.ann)
        await sim.env.bot.close()
        for file in tmp_path.glob("club.db*"):
            file.unlink()
        shutil.copy("saved.db", "club.db")
        await sim.restart()
        assert await sim.position() == position
        await sim.slash(sim.ann, "move", play="8/5 6/5")
        assert await sim.position() != position


async def test_a_backup_neither_waits_for_a_write_nor_holds_half_of_it(club, tmp_path):
    before = await all_rows(club)
    with closing(sqlite3.connect("played.db")) as writer:
        writer.execute("DELETE FROM events")
        await backgammon("backup", "saved.db", DATABASE_URL=club)
    assert await all_rows("sqlite:///saved.db") == before
    assert os.name == "nt" or (tmp_path / "saved.db").stat().st_mode & 0o077 == 0


async def test_a_backup_that_cannot_be_made_leaves_all_files_as_they_were(tmp_path):
    club = first_release(tmp_path / "club.db")
    (tmp_path / "notes").write_text("Not a database at all.")
    (tmp_path / "empty.db").touch()
    await execute("sqlite:///other.db", "CREATE TABLE recipes (name)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for url, file, cause in [
        (club, "club.db", "already exists"),
        (club, "notes/saved.db", "Cannot back up"),
        ("sqlite:///typo.db", "saved.db", "no database at typo.db"),
        ("sqlite:///notes", "saved.db", "notes is damaged"),
        ("sqlite:///empty.db", "saved.db", "empty.db holds no club"),
        ("sqlite:///other.db", "saved.db", "other.db holds no club"),
        ("postgresql://club:hunter2@/club", "saved.db", "pg_dump"),
    ]:
        assert cause in refused(await backgammon("backup", file, DATABASE_URL=url))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("part", ["events", "results_by_player", None])
async def test_a_damaged_database_is_blamed_and_not_its_backup(club, tmp_path, part):
    if part:
        await damage(club, part)
    else:
        os.truncate(tmp_path / "played.db", 20_000)
    said = refused(await backgammon("backup", "saved.db", DATABASE_URL=club))
    assert "played.db is damaged" in said
    assert "saved.db" not in said
    assert not list(tmp_path.glob("saved*"))
