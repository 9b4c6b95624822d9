import pytest

from tests.hosting import backgammon, execute, first_release, migrated, refused
from tests.ratings.test_club import ratings, rebuilt


@pytest.mark.both_databases
@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE results SET rating_before = 9, rating_after = 9000, experience = 5",
        "DELETE FROM standings",
        "UPDATE standings SET player_id = 4 WHERE player_id = 3",
    ],
)
async def test_it_mends_what_check_sends_it_beside_a_running_bot(sim, database_url, harm):
    await sim.quick_match(sim.ann, sim.bob)
    await sim.quick_match(sim.bob, sim.cat)
    await sim.slash(sim.member("Dee"), "preferences", pings=False)
    await execute(database_url, harm)
    assert "backgammon rebuild" in (await backgammon("check", DATABASE_URL=database_url)).output
    done = await backgammon("rebuild", DATABASE_URL=database_url)
    assert (done.exit_code, str(sim.guild.id) in done.output) == (0, True)
    assert (await backgammon("check", DATABASE_URL=database_url)).exit_code == 0
    await sim.quick_match(sim.cat, sim.ann)
    assert await ratings(sim) == rebuilt(("Ann", "Bob"), ("Bob", "Cat"), ("Cat", "Ann"))


async def test_it_says_why_there_is_nothing_to_rebuild(club, tmp_path):
    (tmp_path / "empty.db").touch()
    for url, arguments, cause in [
        (club, ["--server", 5], "No results of server 5"),
        ("sqlite:///typo.db", [], "no database at typo.db"),
        ("sqlite:///empty.db", [], "holds no club"),
        (first_release(tmp_path / "old.db"), [], "older release"),
    ]:
        assert cause in refused(await backgammon("rebuild", *arguments, DATABASE_URL=url))
    assert not (tmp_path / "typo.db").exists()
    new = await backgammon("rebuild", DATABASE_URL=await migrated("sqlite:///new.db"))
    assert (new.exit_code, "no ratings" in new.output) == (0, True)
