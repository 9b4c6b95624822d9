from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.core.times import Start, TimeRefusal, next_week, read_clock, read_start
from bot.errors import RefusedError
from bot.language import speaking

ATHENS = "Europe/Athens"


def in_athens(text):
    return datetime.fromisoformat(f"2030-{text}").replace(tzinfo=ZoneInfo(ATHENS)).timestamp()


TUESDAY_MORNING = in_athens("04-30 10:00")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("19:00", "04-30 19:00"),
        ("9:00", "05-01 09:00"),
        ("Tuesday 19:00", "04-30 19:00"),
        ("tue 9:00", "05-07 09:00"),
        ("next Tuesday 19:00", "05-07 19:00"),
        ("Friday at 7pm", "05-03 19:00"),
        ("tomorrow 19.30", "05-01 19:30"),
        ("12am", "05-01 00:00"),
        ("May 5th, 7:30 PM", "05-05 19:30"),
        ("25/6 19:00", "06-25 19:00"),
        ("6/25 19:00", "06-25 19:00"),
        ("20:00 Europe/London", "04-30 22:00"),
        ("20:00 new york", "05-01 03:00"),
        ("19:00 UTC+2", "04-30 20:00"),
        ("19:00 2030-05-01", "05-01 19:00"),
        ("2030-12-01 19:00", "12-01 19:00"),
        ("2030-05-01 19:00 utc", "05-01 22:00"),
        ("2030-05-01 21:00+02:00", "05-01 22:00"),
        ("in 1 day 2 hours", "05-01 12:00"),
        ("90m", "04-30 11:30"),
        ("in 1h30", "04-30 11:30"),
        ("19h30", "04-30 19:30"),
        ("19:00 sat", "05-04 19:00"),
        (f"<t:{in_athens('06-01 12:00'):.0f}:R>", "06-01 12:00"),
    ],
)
def test_a_start_is_read_as_people_type_it(text, meant):
    assert read_start(text, TUESDAY_MORNING, ATHENS).at == in_athens(meant)


UNREADABLE = "3 months|-2h|2030-13-01 19:00|7|Tuesday|May 19:00|25:00|19:00-21:00|7-9pm|soon 19:00"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        *((text, TimeRefusal.UNREADABLE_START) for text in UNREADABLE.split("|")),
        ("3/6 19:00", TimeRefusal.DAY_OR_MONTH),
        ("19:00 Europe/Athen", TimeRefusal.UNKNOWN_ZONE),
        ("1h30", TimeRefusal.SPAN_OR_HOUR),
        *(
            (text, TimeRefusal.ZONE_IN_SHORT)
            for text in ("Tuesday 19:00 PST", "19:00 WEST", "7pm East", "19:00 CEST", "8pm central")
        ),
        ("2030-10-27 03:30", TimeRefusal.CLOCKS_CHANGE),
    ],
)
def test_a_start_that_is_unclear_is_not_guessed(text, why):
    with pytest.raises(RefusedError) as refused:
        read_start(text, TUESDAY_MORNING, ATHENS)
    assert refused.value.kind is why


def test_a_weekly_start_keeps_its_hour_when_the_clocks_change():
    start = Start(in_athens("10-22 19:00"), ATHENS)
    assert next_week(start, start.at).at == in_athens("10-29 19:00")
    assert next_week(start, in_athens("10-30 08:00")).at == in_athens("11-05 19:00")


def test_a_clock_is_a_turn_and_a_bank():
    assert read_clock("20s + 5 min") == (20, 300)
    with pytest.raises(RefusedError):
        read_clock("5m")


@pytest.mark.parametrize(
    ("text", "meant"),
    [("SALI 19:00", "04-30"), ("5 May\u0131s 19:00", "05-05"), ("yar\u0131n 19:00", "05-01")],
)
def test_turkish_days_are_read_with_their_dotless_i(text, meant):
    with speaking("tr"):
        assert read_start(text, TUESDAY_MORNING, ATHENS).at == in_athens(f"{meant} 19:00")
