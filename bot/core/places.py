"""A channel of a server, and what the bot may do there."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Self

from bot.errors import Refusal, RefusedError
from bot.language import N_, Term


class Permission(Term):
    """Each has discord.py's name, and reads as in Discord's settings."""

    # Translators: Name each permission as Discord does in your language.
    VIEW_CHANNEL = N_("**View Channel**")
    SEND_MESSAGES = N_("**Send Messages**")
    SEND_MESSAGES_IN_THREADS = N_("**Send Messages in Threads**")
    EMBED_LINKS = N_("**Embed Links**")
    ATTACH_FILES = N_("**Attach Files**")
    CREATE_PUBLIC_THREADS = N_("**Create Public Threads**")


@dataclass(frozen=True, slots=True)
class NoThread:
    """Why the bot can open no thread."""

    lacking: tuple[Permission, ...] = ()
    """None are lacking if that kind of channel has no threads."""

    def refusal(self, impossible: Refusal, forbidden: Refusal) -> RefusedError:
        """The second kind gets the values `permissions` and their `count`."""
        if not self.lacking:
            return RefusedError(impossible)
        return RefusedError(forbidden, permissions=list(self.lacking), count=len(self.lacking))


@dataclass(frozen=True, slots=True)
class Place:
    guild_id: int | None
    channel_id: int
    parent_id: int | None = None
    """If the channel is a thread, the channel that it is in."""
    why_no_thread: NoThread | None = None


@dataclass(frozen=True, slots=True)
class Audience:
    """Who sees a channel. The bot knows no members, so it goes by the channel's rules."""

    everyone: bool
    let_in: frozenset[int]
    shut_out: frozenset[int]
    """These two hold roles and members."""

    def includes(self, other: Self) -> bool:
        """Tell whether all who see the other channel surely see this one."""
        return self.shut_out <= other.shut_out and (self.everyone or other.let_in <= self.let_in)


AudienceOf = Callable[[int, int | None], Awaitable[Audience | None]]
"""Given a channel, or a thread and its parent. None if it is gone, or is a private thread."""
