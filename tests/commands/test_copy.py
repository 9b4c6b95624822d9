import pytest

from bot.core.database.tables import metadata
from tests.harness import simulation
from tests.hosting import all_rows, backgammon, execute, first_release, refused, table_names


async def copy(source, target):
    result = await backgammon("copy", source, target)
    assert result.exit_code == 0, result.output
    return target


async def test_a_club_goes_to_postgresql_and_back_whole(club, postgres_url, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.commands.store.transfer._BATCH", 2)
    before = await all_rows(club)
    assert len(before["events"]) > 2
    assert await all_rows(await copy(club, postgres_url)) == before
    assert await all_rows(await copy(postgres_url, f"sqlite:///{tmp_path}/new/back.db")) == before
    assert await all_rows(club) == before


async def test_play_goes_on_in_the_copy(club, postgres_url):
    async with simulation(await copy(club, postgres_url)) as sim:
        await sim.slash(sim.ann, "move", play="8/5 6/5")
        await sim.resign(sim.bob)
        await sim.quick_match(sim.cat, sim.ann)
        assert [(await sim.stored(key)).winner for key in (1, 2, 3)] == [0, 0, 0]
    assert (await backgammon("check", DATABASE_URL=postgres_url)).exit_code == 0


async def test_the_key_of_a_deleted_row_is_not_given_out_again(club, postgres_url, tmp_path):
    challenges = metadata.tables["challenges"]
    (last,) = await execute(club, "SELECT * FROM challenges WHERE id = 2")
    another = challenges.insert().values({k: v for k, v in last._asdict().items() if k != "id"})
    await execute(club, challenges.delete())
    await copy(club, postgres_url)
    assert await execute(postgres_url, another.returning(challenges.c.id)) == [(3,)]
    await execute(postgres_url, challenges.delete())
    back = await copy(postgres_url, f"sqlite:///{tmp_path}/back.db")
    assert await execute(back, another.returning(challenges.c.id)) == [(4,)]


@pytest.mark.both_databases
async def test_a_target_with_any_data_is_refused_untouched(club, database_url):
    await execute(database_url, "CREATE TABLE recipes AS SELECT 1 AS id")
    assert "holds data, in recipes" in refused(await backgammon("copy", club, database_url))
    assert await table_names(database_url) == ["recipes"]


async def test_a_club_is_not_copied_onto_itself(club):
    assert "already holds data" in refused(await backgammon("copy", club, club))


async def test_a_copy_that_fails_leaves_no_rows_and_can_be_repeated(club, postgres_url):
    await execute(club, "UPDATE standings SET wins = 1 << 40")
    assert "Nothing was copied" in refused(await backgammon("copy", club, postgres_url))
    assert not any((await all_rows(postgres_url)).values())
    await execute(club, "UPDATE standings SET wins = 1")
    await copy(club, postgres_url)


async def test_a_source_that_cannot_be_copied_creates_nothing(tmp_path):
    (tmp_path / "empty.db").touch()
    (tmp_path / "notes.db").write_text("Not a database at all.")
    causes = {
        first_release(tmp_path / "old.db"): "older release",
        "sqlite:///typo.db": "no database at typo.db",
        "sqlite:///empty.db": "holds no club",
        "sqlite:///notes.db": "not a database",
        "old.db": "SOURCE_URL must begin with",
    }
    for source, cause in causes.items():
        assert cause in refused(await backgammon("copy", source, "sqlite:///new.db"))
    assert {path.name for path in tmp_path.iterdir()} == {"empty.db", "notes.db", "old.db"}


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("@/test", ":hunter2@/nothing", "does not exist"),
        ("?host=", "?password=hunter2&host=/nowhere", "No such file"),
        ("?", "?password=hunter2&colour=red&", "colour"),
    ],
)
async def test_a_target_that_cannot_be_opened_is_explained(club, postgres_url, right, wrong, cause):
    assert cause in refused(await backgammon("copy", club, postgres_url.replace(right, wrong)))
