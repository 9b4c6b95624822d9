"""Small pieces of wording that many messages share."""

import re

from bot.core.people import tidy

# Everything that can begin formatting, a link, a mention, a timestamp or an emoji.
_SPECIAL = re.compile(r"[\\*_~|`<>\[\]#:@]|^[-+]|(?<=\d)\.(?= )")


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
    """Join the lines, without the empty ones."""
    return "\n".join(filter(None, some))


def paragraphs(*some: str) -> str:
    return "\n\n".join(filter(None, some))


def mention(user_id: int) -> str:
    """Name a user. In an embed, a reader whose app has not loaded that user sees a number."""
    return f"<@{user_id}>"


def role(role_id: int | None) -> str:
    return f"<@&{role_id}>"


def channel(channel_id: int | None) -> str:
    return f"<#{channel_id}>"


def when(time: float, style: str = "R") -> str:
    """A time that Discord shows in each reader's own zone."""
    return f"<t:{int(time)}:{style}>"


def moment(time: float) -> str:
    return f"{when(time, 'f')} ({when(time)})"
