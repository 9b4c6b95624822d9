"""A server's settings, and a place in it."""

from __future__ import annotations

from dataclasses import dataclass

from bot.engine.rules import Variant
from bot.errors import Refusal, RefusedError
from bot.language import N_, Term
from bot.play.model.clocks import Pace


@dataclass(frozen=True, slots=True)
class ServerSettings:
    channels: tuple[int, ...] = ()
    """Where matches may start; anywhere if there are none."""
    threads: bool = False
    length: int = 3
    pace: Pace = Pace.DAILY
    director_role: int | None = None
    time_zone: str = "UTC"
    language: str | None = None
    """One of Discord's locales."""
    auto_analysis: bool = True
    variant: Variant = Variant.BACKGAMMON

    @property
    def match_variant(self) -> Variant:
        """The usual one of its tournaments and its leaderboard."""
        return self.variant if self.variant.has_matches else Variant.BACKGAMMON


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
