import pytest

from bot.core.clock import DAY, HOUR
from bot.core.database.backups import back_up_daily
from bot.core.database.refusals import StorageError
from tests.hosting import execute, first_release

pytestmark = pytest.mark.whole_bot


@pytest.fixture
def file(tmp_path):
    first_release(tmp_path / "club.db")
    return tmp_path / "club.db"


def kept(tmp_path):
    return sorted(path.name for path in (tmp_path / "backups").iterdir())


def test_a_week_is_kept_and_other_files_are_left_alone(file, tmp_path):
    others = ["club-1970-01-01-mine.db", "club-2999-01-01.db", "other-1970-01-01.db"]
    (tmp_path / "backups").mkdir()
    for name in [*others, "club-1970-01-01-before-0002.db", "club-1970-01-02.db.x1_y.partial"]:
        (tmp_path / "backups" / name).touch()
    for day in range(9):
        back_up_daily(file, day * DAY)
    assert kept(tmp_path) == sorted(others + [f"club-1970-01-0{day}.db" for day in range(3, 10)])


def test_a_long_stop_does_not_cost_the_backups_before_it(file, tmp_path):
    back_up_daily(file, 0)
    back_up_daily(file, 365 * DAY)
    assert kept(tmp_path) == ["club-1970-01-01.db", "club-1971-01-01.db"]


def test_a_backup_that_fails_drops_none(file, tmp_path):
    for day in range(7):
        back_up_daily(file, day * DAY)
    before = kept(tmp_path)
    file.write_text("Not a database any more.")
    with pytest.raises(StorageError):
        back_up_daily(file, 7 * DAY)
    assert kept(tmp_path) == before


async def test_the_bot_makes_one_a_day(sim, tmp_path):
    await sim.env.advance_time(HOUR)
    await sim.start()
    await sim.restart()
    await sim.env.advance_time(HOUR)
    await sim.env.advance_time(DAY)
    urls = [f"sqlite:///{tmp_path / 'backups' / name}" for name in kept(tmp_path)]
    assert [await execute(url, "SELECT id FROM matches") for url in urls] == [[], [(1,)]]


async def test_the_bot_tries_again_an_hour_after_a_failure(sim, tmp_path, caplog):
    (tmp_path / "backups").touch()
    await sim.env.advance_time(HOUR)
    assert "Cannot back up" in caplog.text
    (tmp_path / "backups").unlink()
    await sim.env.advance_time(HOUR)
    assert len(kept(tmp_path)) == 1


async def test_a_late_start_does_not_put_off_the_next_days_backup(sim, tmp_path):
    await sim.restart(down_for=20 * HOUR)
    for _ in range(5):
        await sim.env.advance_time(HOUR)
    assert len(kept(tmp_path)) == 2
