import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.core.clock import MINUTE
from bot.core.people import Person
from bot.members import sign_ins
from tests.harness import simulation
from tests.hosting import all_rows, backgammon, damage, execute, first_release, migrated, refused
from tests.restoring import back_up, restore

pytestmark = pytest.mark.whole_bot

SEEDS = "SELECT seed FROM matches WHERE ended_at IS NULL"


async def seeds_change_at_the_start(url):
    before = await execute(url, SEEDS)
    assert before
    async with simulation(url):
        return await execute(url, SEEDS) != before


async def test_it_keeps_what_it_replaces_with_what_a_crash_left_in_the_wal(club, tmp_path):
    await backgammon("backup", "saved.db", DATABASE_URL=club)
    saved = await all_rows(club)
    with closing(sqlite3.connect("played.db")) as crashing:
        crashing.executescript("UPDATE matches SET name0 = 'Zoe'")
        for ending in ("", "-wal", "-shm"):
            shutil.copy(f"played.db{ending}", f"club.db{ending}")
    result = await backgammon("restore", "saved.db", DATABASE_URL="sqlite:///club.db")
    (kept,) = tmp_path.glob("club-replaced-*.db")
    assert str(kept) in result.output
    assert [path.name for path in tmp_path.glob("club.db*")] == ["club.db"]
    assert os.name == "nt" or (tmp_path / "club.db").stat().st_mode & 0o077 == 0
    assert await all_rows("sqlite:///club.db") == await all_rows("sqlite:///saved.db") == saved
    assert await execute(f"sqlite:///{kept}", "SELECT DISTINCT name0 FROM matches") == [("Zoe",)]
    assert await seeds_change_at_the_start(f"sqlite:///{kept}")


@pytest.mark.parametrize("there", [None, b"No database any more. " * 100])
async def test_it_replaces_a_database_that_is_gone_or_ruined(club, tmp_path, there):
    if there:
        (tmp_path / "club.db").write_bytes(there)
    await backgammon("restore", "played.db", DATABASE_URL="sqlite:///club.db")
    assert [one.read_bytes() for one in tmp_path.glob("club-replaced*")] == [there] * bool(there)
    assert await seeds_change_at_the_start("sqlite:///club.db")


async def test_it_replaces_nothing_that_it_cannot_open(club, tmp_path):
    (tmp_path / "club.db").mkdir()
    result = await backgammon("restore", "played.db", DATABASE_URL="sqlite:///club.db")
    assert "unable to open" in refused(result)
    assert [path.name for path in tmp_path.glob("club*")] == ["club.db"]


async def test_what_is_no_sound_backup_is_refused_and_changes_nothing(club, tmp_path):
    for name in ("torn", "newer", "gappy"):
        shutil.copy("played.db", name)
    await damage("sqlite:///torn", "events")
    await execute("sqlite:///newer", "UPDATE alembic_version SET version_num = '9999'")
    await execute("sqlite:///gappy", "DELETE FROM events WHERE number = 2")
    (tmp_path / "notes").write_text("Not a database at all.")
    (tmp_path / "empty").touch()
    before = (tmp_path / "played.db").read_bytes()
    for file, cause in [
        ("typo", "no database at typo"),
        ("notes", "notes is damaged"),
        ("torn", "torn is damaged"),
        ("empty", "holds no club"),
        ("newer", "newer release"),
        ("gappy", "no sound backup"),
        ("played.db", "the database itself"),
    ]:
        result = await backgammon("restore", file, DATABASE_URL=club)
        assert (result.exit_code, cause in result.stderr) == (1, True), result.output
    assert (tmp_path / "played.db").read_bytes() == before
    assert not list(tmp_path.glob("*replaced*"))
    elsewhere = await backgammon("restore", "played.db", DATABASE_URL="postgresql:///club")
    assert "pg_restore" in refused(elsewhere)
    for arguments in ([], ["played.db", "--in-place"]):
        assert (await backgammon("restore", *arguments, DATABASE_URL=club)).exit_code == 2


@pytest.mark.both_databases
async def test_it_is_refused_while_the_bot_runs(sim, database_url, club, tmp_path):
    await sim.start()
    seed = (await sim.stored()).seed
    for argument in ["--in-place", *["played.db"] * sim.core.database.sqlite]:
        assert "in use" in refused(await backgammon("restore", argument, DATABASE_URL=database_url))
    await sim.restart()
    assert (await sim.stored()).seed == seed
    assert not list(tmp_path.glob("*restoring*"))


async def test_a_file_that_was_restored_by_other_means_is_marked_in_place(club):
    assert not await seeds_change_at_the_start(club)
    assert (await backgammon("restore", "--in-place", DATABASE_URL=club)).exit_code == 0
    assert await seeds_change_at_the_start(club)


async def test_a_daily_backup_and_a_copy_are_noticed(sim, database_url, tmp_path):
    await sim.start()
    await sim.wait(8 * MINUTE)
    await backgammon("copy", database_url, "sqlite:///copied.db")
    (daily,) = (tmp_path / "backups").iterdir()
    for backup in (daily, tmp_path / "copied.db"):
        seed = (await execute(f"sqlite:///{backup}", SEEDS))[0][0]
        await restore(sim, backup, by_hand=True)
        assert (await sim.stored()).seed != seed


async def test_an_earlier_releases_backup_is_noticed_but_not_its_database(tmp_path):
    url = first_release(tmp_path / "club.db")
    with closing(sqlite3.connect("club.db")) as running:
        running.executescript("PRAGMA journal_mode=WAL; VACUUM INTO 'saved.db'")
    assert await seeds_change_at_the_start(await migrated("sqlite:///saved.db"))
    assert not await seeds_change_at_the_start(url)


async def test_a_sign_in_that_was_ended_does_not_come_back(sim, tmp_path):
    link = await sign_ins.new_link(sim.core, Person(sim.ann.id, "Ann"))
    await sign_ins.sign_in(sim.core, link)
    backup = await back_up(sim, tmp_path)
    await restore(sim, backup, by_hand=True)
    assert await execute(f"sqlite:///{tmp_path}/club.db", "SELECT * FROM sign_ins") == []


async def test_a_player_who_was_erased_since_is_erased_again(sim, tmp_path):
    await sim.quick_match(sim.ann, sim.bob)
    backup = await back_up(sim, tmp_path)
    await sim.press(sim.ann, sim.blank(sim.channel, sim.ann), "bg1:erase-my-data")
    for _ in range(2):
        await restore(sim, backup)
        held = await sim.dump()
        assert ("Ann" in held, str(sim.ann.id) in held, "Bob" in held) == (False, False, True)
