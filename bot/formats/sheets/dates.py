"""Dates as people write them. A time with no zone is in UTC, and a day with no time is its noon."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from math import inf

from babel.dates import get_day_names, get_month_names

from bot.formats.sheets.mapping import Order
from bot.formats.sheets.refusals import CellRefusal
from bot.formats.sheets.values import wrong

_LANGUAGES = "en", "en_GB", "de", "el", "es", "fr", "it", "nl", "da", "pt", "tr"
_TIME = re.compile(
    r"(?:t|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap]m)?"
    r" ?(?:z|utc|gmt)?(?:([+-])(\d\d?):?(\d\d)?)?$"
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
        for language in (*_LANGUAGES, "ja"):  # Where a weekday's name is also a month's, that wins.
            days = get_day_names(width, locale=language).values()
            words = {name.casefold().rstrip("."): 0 for name in days} | words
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
    orders: dict[Order | None, tuple[str, str, str]] = {
        Order.DAY_FIRST: (last, second, first),
        Order.MONTH_FIRST: (last, first, second),
    }
    if "年" in text:
        return {None: (first, second, last)}
    if len(first) == 2 >= len(last):
        orders[Order.YEAR_FIRST] = first, second, last
    return orders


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


def is_date(text: str) -> bool:
    """Tell whether a cell is written as a date, which a bare number is not."""
    return not re.fullmatch(r"[\d,]+(\.\d+)?", text) and bool(_readings(text))


class Dates:
    """Reads a column. One `31/12/2024` in it settles how `01/02/2024` is meant."""

    def __init__(self, column: Iterable[str], order: Order | None, now: float) -> None:
        self._latest = now + _ZONES_AHEAD
        self._read = {text: _readings(text) for text in dict.fromkeys(column)}
        self._unclear = {
            text: read for text, read in self._read.items() if read and None not in read
        }
        fits = {
            one: sum(read.get(one, inf) <= self._latest for read in self._unclear.values())
            for one in Order
        }
        self._orders = [one for one in Order if fits[one] == max(fits.values())]
        if order:
            self._orders = [order]
        elif Order.DAY_FIRST in self._orders and all("." in text[:6] for text in self._unclear):
            self._orders = [Order.DAY_FIRST]  # Those who write dots put the day first.

    def _meanings(self, text: str) -> dict[Order, float]:
        read = self._read.get(text, {})
        return {one: at for one in self._orders if (at := read.get(None) or read.get(one))}

    def in_doubt(self) -> tuple[str, dict[Order, float]] | None:
        """Find a date that the column's possible orders read differently, with those readings."""
        each = ((text, self._meanings(text)) for text in self._unclear)
        return next((one for one in each if len(set(one[1].values())) > 1), None)

    def read(self, text: str) -> float:
        times = set(self._meanings(text).values())
        if len(times) != 1:
            raise wrong(CellRefusal.DAY_OR_MONTH if times else CellRefusal.NOT_A_DATE, text)
        if (at := times.pop()) > self._latest:
            raise wrong(CellRefusal.FUTURE, text)
        return at
