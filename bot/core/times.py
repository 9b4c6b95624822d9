"""Reading the times that a director types."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from itertools import count
from zoneinfo import ZoneInfo, available_timezones

from bot.core.clock import DAY, HOUR, MINUTE
from bot.errors import Refusal, RefusedError
from bot.language import N_, folded, spoken

_UNITS = {"s": 1, "m": MINUTE, "h": HOUR, "d": DAY, "w": 7 * DAY}
_PART = r"([0-9]{1,5}) *(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?) *"  # noqa: E501
_HOUR = r"(?<![0-9./:+-])t?(?P<hour>[0-9]{1,2})"
_HALF = r" ?(?P<half>[ap])\.?m\b\.?"
# A colon is tried first, as a dot is also written in dates.
_TIMES = (
    rf"{_HOUR}:(?P<minute>[0-9]{{2}})(?::00)?(?![0-9:])(?:{_HALF})?",
    rf"{_HOUR}(?:\.(?P<minute>[0-9]{{2}}))?{_HALF}",
    rf"{_HOUR}[.h](?P<minute>[0-9]{{2}})(?![0-9./])",
)
# Their last parts are words such as East, Central and General.
_NO_CITY = re.compile(
    "(Brazil|Canada|Chile|Mexico|US)/|Australia/(North|South|West)$|.*/(Center|Eastern)$"
)
_ZONE_IN_SHORT = re.compile(
    r"[a-z]{1,3}[sd]?t|msk|east(ern)?|west(ern)?|central|pacific|mountain|north|south"
)
_OFFSET = r"(?:\b(?:utc|gmt) ?|(?<=[0-9m]) ?)([+-])([0-9]{1,2})(?::?([0-5][0-9]))?$"


class TimeRefusal(Refusal):
    UNREADABLE_SPAN = N_("I can't read that length of time. Write it like `90m`, `12h` or `14d`.")
    UNREADABLE_START = N_(
        "I can't read that start. Write it like `19:00`, `Tuesday 19:00`, `20:00 Europe/Athens`, "
        "`YYYY-MM-DD 19:00` or `2h`."
    )
    UNREADABLE_CLOCK = N_(
        "I can't read that clock. Write the time for each turn and then the bank, like `20s+5m`."
    )
    UNKNOWN_ZONE = N_("I don't know that time zone. Write it like `Europe/Athens`.")
    ZONE_IN_SHORT = N_(
        "“{name}” can stand for several time zones, or for one only in summer. "
        "Write a city like `Europe/Athens`, or an offset like `UTC+2`."
    )
    SPAN_OR_HOUR = N_("That can be a time of day, or a time from now. Write `1:30` or `1h30m`.")
    DAY_OR_MONTH = N_("That date can be read in two ways. Write the month's name, or `YYYY-MM-DD`.")
    CLOCKS_CHANGE = N_(
        "The clocks change then, so that time comes twice or not at all. "
        "Pick another, or add an offset like `+02:00`."
    )


@dataclass(frozen=True, slots=True)
class Start:
    at: float
    zone: str
    """The one that was typed, or else the server's."""


def _span(text: str) -> float | None:
    text = folded(text.strip()).removeprefix("in ")
    if not re.fullmatch(f"(?:{_PART})+", text):
        return None
    return sum(int(number) * _UNITS[unit[0]] for number, unit in re.findall(_PART, text))


def read_span(text: str) -> float:
    """Read a length of time, in seconds."""
    if not (seconds := _span(text)):
        raise RefusedError(TimeRefusal.UNREADABLE_SPAN)
    return seconds


def read_clock(text: str) -> tuple[float, float]:
    """The seconds for each turn, and in the bank."""
    turn, bank = map(_span, text.partition("+")[::2])
    if turn is None or bank is None:
        raise RefusedError(TimeRefusal.UNREADABLE_CLOCK)
    return turn, bank


@cache
def zones() -> dict[str, str]:
    """List the time zones by their names and their cities' in lower case.

    Those that mislead are left out: `Etc/GMT+2` is UTC-2, and `EST` has no summer time.
    """
    names = sorted(name for name in available_timezones() if name[0].isupper())
    names = [name for name in names if not re.match("Etc/|GMT.|[EM]ST$|Factory", name)]
    cities = {name.rpartition("/")[2].lower(): name for name in names if not _NO_CITY.match(name)}
    return cities | {name.lower(): name for name in names}


def read_zone(text: str) -> str:
    if (zone := zones().get("_".join(folded(text).split()))) is None:
        raise RefusedError(TimeRefusal.UNKNOWN_ZONE)
    return zone


def read_start(text: str, now: float, zone: str) -> Start:
    """A span from now, a Discord timestamp, or the next time that a clock in the zone shows that.

    A day in words loads a slow library: call it in a thread.
    """
    if (seconds := _span(text)) is not None:
        return Start(now + seconds, zone)
    if stamp := re.fullmatch(r"<t:([0-9]{1,12})(?::[a-zA-Z])?>", text.strip()):
        return Start(int(stamp[1]), zone)
    # Beyond a morning's hours, `19h30` is how the French write a time of day.
    if re.fullmatch("(in )?[1-9]h[0-9]{2}", folded(text.strip())):
        if not (seconds := _span(f"{text}m")) or "in" not in folded(text):
            raise RefusedError(TimeRefusal.SPAN_OR_HOUR)
        return Start(now + seconds, zone)
    text, zone = _without_zone(folded(text).replace(",", " ").split(), zone)
    with suppress(ValueError, OverflowError):
        with suppress(ValueError):
            moment = datetime.fromisoformat(text.upper())
            return Start(_instant(moment.replace(tzinfo=moment.tzinfo or ZoneInfo(zone))), zone)
        text, offset = _without_offset(text)
        local = datetime.fromtimestamp(now, offset or ZoneInfo(zone))
        text, hour = _without_time(text)
        readings = [
            _first_after(local, [datetime.combine(day, hour, local.tzinfo) for day in days])
            for days in _days(text, local.date())
        ]
        # 3/4/2030 is clear enough if only one of its readings is in the year to come.
        if len(coming := {one for one in readings if 0 <= (one - local).days < 366}) > 1:
            raise RefusedError(TimeRefusal.DAY_OR_MONTH)
        return Start(_instant(max(coming or readings)), zone)
    raise RefusedError(TimeRefusal.UNREADABLE_START)


def names_only_an_hour(text: str) -> bool:
    """Tell whether a start is such as `19:00` or `Tuesday 7pm`: an hour, but no date."""
    with suppress(ValueError):
        rest, _hour = _without_time(_without_offset(folded(text))[0])
        return _span(text) is None and not re.search("[0-9]", rest)
    return False


def _without_zone(words: list[str], usual: str) -> tuple[str, str]:
    for size in (3, 2, 1):
        if len(words) > size and (zone := zones().get("_".join(words[-size:]).strip("()"))):
            return " ".join(words[:-size]), zone
    last = words[-1].strip("()") if words[1:] else ""
    if _ZONE_IN_SHORT.fullmatch(last) and last not in (
        "at",
        "sat",
        "oct",
        "sept",
        "next",
        "mart",
        "mrt",
        "cmt",
        "pzt",
    ):
        raise RefusedError(TimeRefusal.ZONE_IN_SHORT, name=last.upper())
    if any(re.fullmatch("[a-z]+/[a-z_/-]+", word) for word in words):
        raise RefusedError(TimeRefusal.UNKNOWN_ZONE)
    return " ".join(words), usual


def _without_offset(text: str) -> tuple[str, tzinfo | None]:
    found = re.search(_OFFSET, text)
    # The end of `19:00 2030-05-01` is no offset, and `7-9pm` or `19:00-21:00` is a stretch of time.
    if not found or re.search(r"[0-9]-[0-9]+-[0-9]+$", text) or int(found[2]) > 14:
        return text, None
    ahead = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
    return text[: found.start()], timezone(ahead if found[1] == "+" else -ahead)


def _without_time(text: str) -> tuple[str, time]:
    found = next(filter(None, (re.search(pattern, text) for pattern in _TIMES)), None)
    if found is None:
        raise ValueError(text)
    hour, half = int(found["hour"]), found.groupdict().get("half")
    if half:
        if not 1 <= hour <= 12:
            raise ValueError(text)
        hour = hour % 12 + (12 if half == "p" else 0)
    rest = f"{text[: found.start()]} {text[found.end() :]}".replace("tonight", "today")
    day = " ".join(word for word in rest.split() if word not in ("at", "on", "this", "@"))
    return day, time(hour, int(found["minute"] or 0))


def _days(text: str, today: date) -> list[list[date]]:
    """List, for each way to read it, the days that it can mean, in order."""
    if not text:
        return [[today, today + timedelta(days=1)]]
    if year_first := re.fullmatch("([0-9]{4})[-/.]([0-9]+)[-/.]([0-9]+)", text):
        return [[date(*map(int, year_first.groups()))]]
    if re.fullmatch("[0-9]+|.*:.*", text):
        raise ValueError(text)
    import dateparser  # Only here: it is slow to load, and large.

    readings, numbered = [], re.search("[0-9]", text)
    for order in ("DMY", "MDY"):
        found = [
            dateparser.parse(
                _dotless(text.removeprefix("next ")),
                languages=sorted({"en", spoken().partition("_")[0]}),
                settings={
                    "RELATIVE_BASE": datetime.combine(today, time(12)),
                    "PREFER_DATES_FROM": preference,
                    "DATE_ORDER": order,
                    "TIMEZONE": "UTC",
                    "REQUIRE_PARTS": ["day"] if numbered else [],
                },
            )
            for preference in ("current_period", "future")[text.startswith("next ") :]
        ]
        if any(one and one.tzinfo for one in found):  # Such as IST, of which there are three.
            raise RefusedError(TimeRefusal.UNKNOWN_ZONE)
        days = [one.date() for one in found if one]
        # A word alone is a day of this week, or else a month, which is no day.
        readings.append([day for day in days if numbered or abs(day - today).days <= 7])
    return list(filter(None, readings))


def _dotless(text: str) -> str:
    """Give Turkish names back the dotless i that folding took, as dateparser needs it."""
    for name in ("sal\u0131", "may\u0131s", "kas\u0131m", "aral\u0131k", "yar\u0131n"):
        text = re.sub(rf"\b{folded(name)}\b", name, text)
    return text


def _first_after(now: datetime, moments: list[datetime]) -> datetime:
    return next((moment for moment in moments if moment > now), moments[-1])


def _instant(moment: datetime) -> float:
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise RefusedError(TimeRefusal.CLOCKS_CHANGE)
    return moment.timestamp()


def next_week(start: Start, now: float) -> Start:
    """The first after now on the same weekday, at the same time by the zone's clocks."""
    local = datetime.fromtimestamp(start.at, ZoneInfo(start.zone))
    later = ((local + timedelta(weeks=weeks)).timestamp() for weeks in count(1))
    return Start(next(at for at in later if at > now), start.zone)


def next_hour(hour: int, zone: str, after: float) -> float:
    """Find when the zone's clocks next show the hour, or the next if that day skips it."""
    today = datetime.fromtimestamp(after, ZoneInfo(zone)).date()
    days = (today + timedelta(days) for days in count())
    times = (datetime.combine(day, time(hour), ZoneInfo(zone)).timestamp() for day in days)
    return next(at for at in times if at > after)
