"""Small pieces of wording that many messages share."""

import re
from collections.abc import Iterable

from bot.competition.clocks import DAY, HOUR, MINUTE, Pace
from bot.engine.dice import Dice
from bot.engine.events import Win
from bot.model.matches import MatchView
from bot.model.terms import Terms
from bot.plurals import count

# Everything that can begin formatting, a link, a mention, a timestamp or an emoji.
_SPECIAL = re.compile(r"[\\*_~|`<>\[\]#:@]|^[-+]|(?<=\d)\.(?= )")
# Line breaks, and the marks that would turn the rest of the line round.
_CONTROLS = re.compile("[\x00-\x1f\x85\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """A user's text, escaped so that Discord shows it as typed."""
    escaped = _SPECIAL.sub(r"\\\g<0>", _CONTROLS.sub(" ", text))
    return escaped.replace("@", "@\u200b")


def bold(name: str) -> str:
    return f"**{plain(name)}**"


def verbatim(text: str) -> str:
    """Our own sentences with plays in them, whose stars must not turn into italics."""
    return text.replace("*", r"\*")


def names(view: MatchView) -> tuple[str, str]:
    return plain(view.names[0]), plain(view.names[1])


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def roll(dice: Dice) -> str:
    return f"{max(dice)}-{min(dice)}"


def score(first: int, second: int) -> str:
    return f"{first}–{second}"


def when(time: float, style: str = "R") -> str:
    """A time that Discord shows in each reader's own zone."""
    return f"<t:{int(time)}:{style}>"


def moment(time: float) -> str:
    return f"{when(time, 'f')} ({when(time)})"


def worth(win: Win, cube: int) -> str:
    """Such as `gammon × cube 2 = 4 points`."""
    name = "single game" if win is Win.SINGLE else win.name.lower()
    return f"{name} × cube {cube} = {count(win * cube, 'point')}"


def duration(seconds: float) -> str:
    """In the largest unit of which there are two, or exactly one."""
    for size, unit in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")):
        if seconds >= 2 * size or seconds == size:
            return count(int(seconds // size), unit)
    return count(int(seconds), "second")


def clock_time(seconds: float) -> str:
    """In two units, such as `2 d 5 h`, to tell close times apart."""
    minutes, secs = divmod(round(seconds), MINUTE)
    days, hours = divmod(minutes // 60, 24)
    if days:
        return f"{days} d {hours} h"
    return f"{hours} h {minutes % 60} min" if hours else f"{minutes} min {secs} s"


def pace_of(pace: Pace, length: int) -> str:
    clock = pace.clock(length)
    if clock is None:
        return "No clocks"
    turn, bank = duration(clock.turn), duration(clock.banks[0])
    return f"{pace.title()} pace: {turn} a turn, then a bank of {bank}"


def call(view: MatchView, seat: int, *, ping: bool) -> str:
    """How a message addresses a player."""
    users = user_ids(view, [seat])
    return mention(users[0]) if ping and users else f"**{names(view)[seat]}**"


def user_ids(view: MatchView, seats: Iterable[int]) -> list[int]:
    """Those who can be pinged: neither the computer nor an erased player."""
    people = (view.players[seat] for seat in seats if not view.is_computer(seat))
    return [player.user_id for player in people if player.user_id]


def match_name(terms: Terms) -> str:
    return f"{terms.length}-point match" if terms.length else "single game for points"


def terms_of(terms: Terms) -> str:
    return f"{'rated' if terms.rated else 'friendly'} {match_name(terms)}"


def why_unrated(terms: Terms) -> str:
    return f"\nIt is not rated: {terms.unrated_because}." if terms.unrated_because else ""


def message_link(guild_id: int | None, channel_id: int | None, message_id: int | None) -> str:
    channel = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def board_link(view: MatchView) -> str:
    return message_link(view.guild_id, view.channel_id or view.parent_id, view.screen.message_id)


def seed_link(view: MatchView) -> str:
    channel_id = view.screen.seed_channel_id or view.channel_id
    return message_link(view.guild_id, channel_id, view.seed_message_id)
