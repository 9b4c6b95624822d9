"""Small pieces of wording that many messages share."""

import re
from collections.abc import Iterable
from unicodedata import east_asian_width

from bot.core.addresses import in_discord
from bot.core.names import tidy
from bot.language import _
from bot.play.model.views import MatchView, Stretch
from bot.play.words.players import names_of

# Everything that can begin formatting, a link, a mention, a timestamp or an emoji.
_SPECIAL = re.compile(r"[\\*_~|`<>\[\]#:@]|^[-+]|(?<=\d)\.(?= )")
_BOTH_NAMES = 18


def plain(text: str) -> str:
    """A user's text, escaped so that Discord shows it as typed."""
    escaped = _SPECIAL.sub(r"\\\g<0>", tidy(text))
    return escaped.replace("@", "@\u200b")


def strong(escaped: str) -> str:
    return f"**{escaped}**"


def bold(name: str) -> str:
    return strong(plain(name))


def code(play: str) -> str:
    return f"`{play}`"


def lines(*some: str) -> str:
    """Without the empty ones."""
    return "\n".join(filter(None, some))


def paragraphs(*some: str) -> str:
    return "\n\n".join(filter(None, some))


def names(view: MatchView) -> tuple[str, str]:
    first, second = names_of(view)
    return plain(first), plain(second)


def short_names(view: MatchView) -> tuple[str, str]:
    """For the lines above a board, where both must fit one line of a phone."""
    whole = (names_of(view)[0], _("Computer")) if view.terms.level else names_of(view)
    first, second = (
        plain(_cut(name, _BOTH_NAMES - min(_width(other), _BOTH_NAMES // 2)))
        for name, other in (whole, whole[::-1])
    )
    return first, second


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def _cut(name: str, room: int) -> str:
    if _width(name) <= room:
        return name
    while _width(name) > room - 2:
        name = name[:-1]
    return f"{name.rstrip()}…"


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def channel(channel_id: int | None) -> str:
    return f"<#{channel_id}>"


def when(time: float, style: str = "R") -> str:
    """A time that Discord shows in each reader's own zone."""
    return f"<t:{int(time)}:{style}>"


def moment(time: float) -> str:
    return f"{when(time, 'f')} ({when(time)})"


def call(view: MatchView, seat: int, *, ping: bool, short: bool = False) -> str:
    """How a message addresses a player."""
    users = user_ids(view, [seat])
    name = (short_names if short else names)(view)[seat]
    return mention(users[0]) if ping and users else strong(name)


def user_ids(view: MatchView, seats: Iterable[int]) -> list[int]:
    """Those who can be pinged: neither the computer nor an erased player."""
    people = (view.players[seat] for seat in seats if not view.is_computer(seat))
    return [player.user_id for player in people if player.user_id]


def board_link(view: MatchView) -> str:
    return in_discord(view.guild_id, view.channel_id or view.parent_id, view.message_id)


def seed_link(view: MatchView, stretch: Stretch) -> str:
    return in_discord(view.guild_id, stretch.channel_id, stretch.message_id)
