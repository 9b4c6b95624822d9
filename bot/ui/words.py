"""Small pieces of wording that many messages share."""

import re

from bot.engine.dice import Dice
from bot.engine.events import Win
from bot.storage.records import Session, Terms

# Everything that can begin formatting, a link, a mention, a timestamp or an emoji.
_SPECIAL = re.compile(r"[\\*_~|`<>\[\]#:@]|^[-+]|(?<=\d)\.(?= )")
# Line breaks, and the marks that would turn the rest of the line round.
_CONTROLS = re.compile("[\x00-\x1f\x85\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """A user's text, escaped so that Discord shows it as typed."""
    escaped = _SPECIAL.sub(r"\\\g<0>", _CONTROLS.sub(" ", text))
    return escaped.replace("@", "@\u200b")


def names(session: Session) -> tuple[str, str]:
    return plain(session.names[0]), plain(session.names[1])


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def count(number: int, thing: str, things: str = "") -> str:
    return f"{number} {thing if number == 1 else things or thing + 's'}"


def roll(dice: Dice) -> str:
    return f"{max(dice)}-{min(dice)}"


def score(first: int, second: int) -> str:
    return f"{first}–{second}"


def when(time: float, style: str = "R") -> str:
    """A time that Discord shows in each reader's own zone."""
    return f"<t:{int(time)}:{style}>"


def worth(win: Win, cube: int) -> str:
    """Such as `gammon × cube 2 = 4 points`."""
    name = "single game" if win is Win.SINGLE else win.name.lower()
    return f"{name} × cube {cube} = {count(win * cube, 'point')}"


def match_name(terms: Terms) -> str:
    return f"{terms.length}-point match" if terms.length else "single game for points"


def terms_of(terms: Terms) -> str:
    return f"{'rated' if terms.rated else 'friendly'} {match_name(terms)}"


def why_unrated(terms: Terms) -> str:
    return f"\nIt is not rated: {terms.unrated_because}." if terms.unrated_because else ""


def message_link(guild_id: int | None, channel_id: int | None, message_id: int | None) -> str:
    channel = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def board_link(session: Session) -> str:
    return message_link(session.guild_id, session.channel_id, session.screen.message_id)
