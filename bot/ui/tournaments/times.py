"""Reading the times that a director types."""

import re
from contextlib import suppress
from datetime import UTC, datetime

from bot.competition.clocks import DAY, HOUR, MINUTE
from bot.errors import RefusedError
from bot.services.tournaments.refusals import PlanRefusal

_UNITS = {"m": MINUTE, "h": HOUR, "d": DAY, "w": 7 * DAY}
_PART = r"([0-9]{1,5}) *(m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?) *"


def _span(text: str) -> float | None:
    text = text.strip().lower().removeprefix("in ")
    if not re.fullmatch(f"(?:{_PART})+", text):
        return None
    return sum(int(number) * _UNITS[unit[0]] for number, unit in re.findall(_PART, text))


def read_span(text: str) -> float:
    """In seconds."""
    if not (seconds := _span(text)):
        raise RefusedError(PlanRefusal.UNREADABLE_SPAN)
    return seconds


def read_moment(text: str, now: float) -> float:
    """A span from now, a Discord timestamp, or a date and time: in UTC unless it has an offset."""
    if (seconds := _span(text)) is not None:
        return now + seconds
    if stamp := re.fullmatch(r"<t:([0-9]{1,12})(?::[a-zA-Z])?>", text.strip()):
        return int(stamp[1])
    with suppress(ValueError):
        moment = datetime.fromisoformat(text.upper().removesuffix("UTC").strip())
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    raise RefusedError(PlanRefusal.UNREADABLE_START)
