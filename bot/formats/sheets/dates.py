"""Dates as people write them. A time with no zone is in UTC, and a day with no time is its noon."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from functools import cache

from babel.dates import get_day_names, get_month_names

from bot.formats.sheets.refusals import CellRefusal
from bot.formats.sheets.values import wrong


class Order(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


_LANGUAGES = "en", "en_GB", "de", "el", "es", "fr", "it", "nl", "da", "pt", "tr"
_TIME = re.compile(
    r"(?:t|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap]m)?"
    r" ?(?:z|utc|gmt)?(?:([+-])(\d\d):?(\d\d)?)?$"
)
_FILLERS = {"st", "nd", "rd", "th", "of", "de", "年", "月", "日"}
_SERIAL_ZERO = datetime(1899, 12, 30, tzinfo=UTC)
_FIRST_YEAR = 1970
_ZONES_AHEAD = 26 * 3600
"""The noon of the day that has just begun where days begin first."""


@cache
def _words() -> dict[str, int]:
    """Give each month's number, and 0 for a word that adds nothing."""
    words = dict.fromkeys(_FILLERS, 0)
    for width in ("wide", "abbreviated"):
        words |= {name.casefold(): 0 for name in get_day_names(width, locale="en").values()}
        for language in _LANGUAGES:
            months = get_month_names(width, locale=language).items()
            words |= {name.casefold().rstrip("."): number for number, name in months}
    return words


def _split(text: str) -> tuple[str, timedelta]:
    """The day, and how far into it."""
    if not (found := _TIME.search(text)):
        return text, timedelta(hours=12)
    hour, minute, second, half, sign, *zone = found.groups("")
    clock = time(int(hour) % 12 + (12 if half == "pm" else 0) if half else int(hour), int(minute))
    ahead = timedelta(hours=int(zone[0] or 0), minutes=int(zone[1] or 0))
    since = timedelta(hours=clock.hour, minutes=clock.minute, seconds=int(second or 0))
    # A spreadsheet stores a bare day as its midnight.
    if not since and not sign:
        since = timedelta(hours=12)
    return text[: found.start()], since + (ahead if sign == "-" else -ahead)


def _days(text: str) -> dict[Order | None, tuple[str, str, str]]:
    """Year, month and day, under the order that they need, if any."""
    if re.fullmatch(r"\d{8}", text):
        return {None: (text[:4], text[4:6], text[6:])}
    numbers = re.findall(r"\d+", text)
    months = [str(n) for word in re.findall(r"[^\W\d]+", text) if (n := _words()[word])]
    if months:
        (month,), (first, last) = months, numbers
        return {None: (first, month, last) if len(first) == 4 else (last, month, first)}
    first, second, last = numbers
    if len(first) == 4:
        return {None: (first, second, last)}
    return {Order.DAY_FIRST: (last, second, first), Order.MONTH_FIRST: (last, first, second)}


def _readings(text: str) -> dict[Order | None, float]:
    if re.fullmatch(r"[2-6]\d{4}([.,]\d+)?", text):  # Days as a spreadsheet counts them.
        days = float(text.replace(",", "."))
        return {None: round(_SERIAL_ZERO.timestamp() + 86400 * (days + days.is_integer() / 2))}
    found: dict[Order | None, float] = {}
    with suppress(ValueError, KeyError):
        day, since = _split(text.casefold())
        for order, parts in _days(day).items():
            with suppress(ValueError, OverflowError):
                midnight = datetime.combine(_date(*parts), time(), UTC)
                found[order] = (midnight + since).timestamp()
    return found


def _date(year: str, month: str, day: str) -> date:
    number = int(year)
    if len(year) == 2:
        number += 2000 if number < _FIRST_YEAR % 100 else 1900
    if number < _FIRST_YEAR:
        raise ValueError(year)
    return date(number, int(month), int(day))


class Dates:
    """Reads a column. One `31/12/2024` in it settles how `01/02/2024` is meant."""

    def __init__(self, column: Iterable[str], order: Order | None, now: float) -> None:
        self._now = now
        self._read = {text: _readings(text) for text in set(column)}
        shown = {next(iter(one)) for one in self._read.values() if len(one) == 1} - {None}
        self._order = order or (shown.pop() if len(shown) == 1 else None)

    def read(self, text: str) -> float:
        found = self._read[text]
        usual = None if None in found else self._order
        if usual is None and "." in text[:6] and Order.DAY_FIRST in found:
            usual = Order.DAY_FIRST  # Those who write dots put the day first.
        times = {found[usual]} if usual in found else set() if usual else set(found.values())
        if len(times) != 1:
            raise wrong(CellRefusal.DAY_OR_MONTH if times else CellRefusal.NOT_A_DATE, text)
        if (at := times.pop()) > self._now + _ZONES_AHEAD:
            raise wrong(CellRefusal.FUTURE, text)
        return at
