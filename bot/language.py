"""Sentences, lists, numbers and durations, in the language of whoever reads them.

A sentence is written whole, in English, with `{name}` for each value. It is looked up when it is
said, so one that stands in a table is only marked there, with `N_` or `Nn_`, and goes to `say`.
"""

import logging
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime, timedelta
from enum import Enum
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Any, Literal

from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from babel.units import format_unit

log = logging.getLogger(__name__)

ENGLISH = "en_GB"
CATALOGUES = Path(__file__).parent / "catalogues"
"""Holds `LANGUAGE.po`. What a catalogue lacks is said in English."""

Marked = str | tuple[str, str]
"""A sentence, or its singular and plural, between which the value `count` decides."""

_ListStyle = Literal["standard", "or", "unit", "unit-narrow"]
_UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}
_UNMARKED = dict.fromkeys(range(0x300, 0x370)) | {0x131: "i"}
_PLAIN = {str, int}
_spoken = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def speak(language: str) -> None:
    """Speak a language for the rest of the present task."""
    _spoken.set(language)


def spoken() -> str:
    return _spoken.get()


def languages() -> list[str]:
    """List those that have a catalogue."""
    return list(_in(CATALOGUES))


@cache
def _in(folder: Path) -> list[str]:
    return sorted(file.stem for file in folder.glob("*.po"))


def language_for(locale: str | None) -> str | None:
    """The one that serves a locale of Discord or a browser: `es` for `es-419`, if any does."""
    if not locale:
        return None
    known, tag = _by_tag(CATALOGUES), locale.lower().replace("_", "-")
    return known.get(tag) or known.get(tag.partition("-")[0])


@cache
def _by_tag(_folder: Path) -> dict[str, str]:
    tags = {one.lower().replace("_", "-"): one for one in languages()}
    return {tag.partition("-")[0]: one for tag, one in tags.items()} | tags | {"en": ENGLISH}


def own_name(language: str) -> str:
    name = "English" if language == ENGLISH else _locale(language).display_name or language
    return name[0].upper() + name[1:]


def load_catalogues() -> None:
    """Reading one takes too long for the event loop, so a thread does this at the start."""
    for language in languages():
        catalogue(language)
        _locale(language).list_patterns  # noqa: B018


def folded(text: str) -> str:
    """Fold text for comparing: without case or accents, and with one i for Turkish's four.

    Greek capitals have no accents, and `casefold` alone keeps `I` from matching a dotless i.
    """
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_UNMARKED)
    return unicodedata.normalize("NFC", letters)


def catalogue(language: str) -> NullTranslations:
    return _read(CATALOGUES, language)


@cache
def _read(folder: Path, language: str) -> NullTranslations:
    if not (file := folder / f"{language}.po").exists():
        return NullTranslations()
    from babel.messages import mofile, pofile  # Slow to load, and English has no need of them.

    compiled, messages = BytesIO(), pofile.read_po(BytesIO(file.read_bytes()), language)
    for one in messages:
        known = gaps_in(" ".join([*forms_of(one.id), "{count}" if one.pluralizable else ""]))
        if one.id and not all(gaps_in(form) <= known for form in forms_of(one.string)):
            log.warning("%s: left in English for a wrong placeholder: %r", file.name, one.id)
            one.flags.add("fuzzy")
    mofile.write_mo(compiled, messages)
    return GNUTranslations(BytesIO(compiled.getvalue()))


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    """List the forms of a catalogue's message, which may have plurals."""
    return [text or ""] if isinstance(text, str | None) else list(text)


def gaps_in(form: str) -> set[str]:
    """List its placeholders' names, and any stray brace."""
    return {found[1] or found[0] for found in re.finditer(r"\{(\w+)\}|[{}]", form)}


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language)


def _(sentence: str, /, **values: object) -> str:
    return _filled(catalogue(spoken()).gettext(sentence), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The number is the value `{count}`."""
    form = catalogue(spoken()).ngettext(singular, plural, count)
    return _filled(form, {**values, "count": count})


def pgettext(context: str, sentence: str, /, **values: object) -> str:
    """Translate a short text that English uses in two senses, such as Withdraw."""
    return _filled(catalogue(spoken()).pgettext(context, sentence), values)


def N_(sentence: str) -> str:
    return sentence


def Nn_(singular: str, plural: str) -> tuple[str, str]:
    return singular, plural


def say(marked: Marked, /, **values: Any) -> str:
    if isinstance(marked, str):
        return _(marked, **values)
    return ngettext(*marked, values["count"], **values)


def in_english(marked: Marked, /, **values: Any) -> str:
    """Say it in English, for a log or a host's console, whatever language is being spoken."""
    with speaking(ENGLISH):
        form = marked if isinstance(marked, str) else marked[values["count"] != 1]
        return _filled(form, values)


def _filled(form: str, values: dict[str, object]) -> str:
    if not _PLAIN.issuperset(map(type, values.values())):  # A board has fifty sentences.
        values = {name: _worded(value) for name, value in values.items()}
    return form.format_map(values)


def _worded(value: object) -> object:
    """Values are worded last, so that an error can carry them to a reader of any language."""
    if isinstance(value, Term):
        return _(value.value)
    if isinstance(value, timedelta):
        return duration(value.total_seconds())
    if isinstance(value, list):
        return listed(str(_worded(one)) for one in value)
    return value


class Term(Enum):
    """A name that can be a value in a sentence. Each member is marked with `N_`."""


def listed(items: Iterable[str], style: _ListStyle = "standard") -> str:
    parts, locale = list(items), _locale(spoken())
    try:
        return format_list(parts, style, locale)
    except KeyError:  # Babel lacks some of the patterns of some styles, such as Greek's for units.
        return format_list(parts, "standard", locale)


def decimal(number: float, places: int = 0, *, signed: bool = False) -> str:
    digits = "0" + ("." + "0" * places if places else "")
    pattern = f"+{digits};-{digits}" if signed else digits
    return format_decimal(round(number, places) or 0, pattern, _locale(spoken()))


def percent(share: float, places: int = 0) -> str:
    locale = _locale(spoken())
    pattern = locale.percent_formats[None].pattern.replace("0", "0." + "0" * places, bool(places))
    return format_percent(share, pattern, locale)


def day(time: float) -> str:
    """Write a day in figures, by UTC. English has the year first: no other order is agreed."""
    date = datetime.fromtimestamp(time, UTC).date()
    if spoken() == ENGLISH:
        return date.isoformat()
    return format_skeleton("yMd", date, locale=_locale(spoken()))


def duration(seconds: float, length: Literal["long", "short", "narrow"] = "long") -> str:
    """Exact to the second, such as `2 days, 23 hours`."""
    return _duration(round(seconds), length, spoken())


def about(seconds: float) -> str:
    """Write an estimate: rounded up, in the largest unit of which there are two."""
    unit = next((unit for unit, size in _UNITS.items() if seconds >= 2 * size), "second")
    return format_unit(ceil(seconds / _UNITS[unit]), f"duration-{unit}", locale=_locale(spoken()))


@lru_cache(maxsize=256)
def _duration(seconds: int, length: Literal["long", "short", "narrow"], language: str) -> str:
    parts: list[str] = []
    for unit, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        if count or (size == 1 and not parts):
            parts.append(format_unit(count, f"duration-{unit}", length, locale=_locale(language)))
    return listed(parts, "unit" if length == "long" else "unit-narrow")
