"""A server's settings, and a place in it."""

from __future__ import annotations

from dataclasses import dataclass

from bot.competition.clocks import Pace


@dataclass(frozen=True, slots=True)
class ServerSettings:
    channels: tuple[int, ...] = ()
    """Where matches may start; anywhere if there are none."""
    threads: bool = False
    length: int = 3
    pace: Pace = Pace.DAILY
    director_role: int | None = None


@dataclass(frozen=True, slots=True)
class Place:
    guild_id: int | None
    channel_id: int
    parent_id: int | None = None
    """If the channel is a thread, the channel that it is in."""
    why_no_thread: str | None = None
    """The end of a sentence, if the bot can open no thread here."""
