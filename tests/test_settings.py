import re
from pathlib import Path

import click
import pytest

from bot.app import create_bot
from bot.commands.settings import read_settings
from bot.settings import Settings

POSTGRES = "postgresql://club:hunter2@localhost/club"


@pytest.fixture
def read(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    def read(**values):
        lines = (f"{name}={value}\n" for name, value in values.items())
        (tmp_path / ".env").write_text("".join(lines))
        return read_settings()

    return read


@pytest.mark.parametrize(
    ("written", "ids"),
    [("3", [3]), ("0,1", [0, 1]), ("0, 2 3", [0, 2, 3]), ("[0, 1]", [0, 1]), ("0,2-3", [0, 2, 3])],
)
def test_shards_are_listed_as_people_write_them(read, written, ids):
    assert read(DATABASE_URL=POSTGRES, SHARD_COUNT=4, SHARD_IDS=written).shard_ids == ids


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"SHARD_COUNT": 0}, "SHARD_COUNT: "),
        ({"SHARD_IDS": "0"}, "needs SHARD_COUNT"),
        ({"SHARD_COUNT": 2, "SHARD_IDS": "one"}, "such as 0,1"),
        ({"SHARD_COUNT": 2, "SHARD_IDS": "-1"}, "such as 0,1"),
        ({"SHARD_COUNT": 2, "SHARD_IDS": "1-0"}, "such as 0,1"),
        ({"SHARD_COUNT": 2, "SHARD_IDS": ","}, "at least one"),
        ({"SHARD_COUNT": 2, "SHARD_IDS": "1,1"}, "none twice"),
        ({"SHARD_COUNT": 2, "SHARD_IDS": "1,2"}, "less than SHARD_COUNT"),
        ({"SHARD_COUNT": 2, "SHARD_IDS": "1", "DATABASE_URL": "sqlite:///a.db"}, "PostgreSQL"),
        ({"DATABASE_URL": "mysql://club:hunter2@localhost/club"}, "DATABASE_URL: must begin"),
        ({"LOG_LEVEL": "loud"}, "LOG_LEVEL: "),
        ({"MONITOR_HOST": "127.0.0.1:8080"}, "MONITOR_HOST: must be an address alone"),
        ({"DATABASE_URL": f'"{POSTGRES}'}, "line 2 of .env"),
        ({"\n\nLOG_LEVEL: DEBUG hunter2": ""}, "line 5 of .env"),
    ],
)
def test_a_bad_setting_gets_one_line_with_no_secret(read, values, cause):
    with pytest.raises(click.ClickException, match=cause) as raised:
        read(**{"DISCORD_TOKEN": "hunter2", "DATABASE_URL": POSTGRES} | values)
    assert "hunter2" not in raised.value.message
    assert "\n" not in raised.value.message


async def test_one_process_may_run_all_the_shards_on_sqlite(read):
    bot = create_bot(read(SHARD_COUNT=2, SHARD_IDS="0,1"))
    assert (bot.shard_count, bot.shard_ids) == (2, [0, 1])
    await bot.close()


def test_the_example_file_has_every_setting_with_a_value_that_works(read):
    example = (Path(__file__).parents[1] / ".env.example").read_text()
    values = dict(re.findall(r"^#?([A-Z_]+)=(.*)$", example, re.MULTILINE))
    assert set(values) == set(map(str.upper, Settings.model_fields))
    shown = read(**values)
    for name, field in Settings.model_fields.items():
        assert field.default in (None, getattr(shown, name))


def test_the_quotes_that_docker_passes_on_are_taken_off(monkeypatch):
    given = {"DISCORD_TOKEN": '"a.b"', "WEB_PORT": "'8000'", "PUBLIC_URL": '""'}
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    settings = Settings(_env_file=None)
    assert (settings.alias_key, settings.site) == (b"a.b", "http://127.0.0.1:8000")
