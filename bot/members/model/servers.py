"""A server's settings."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from bot.engine.rules import Variant


class Pace(StrEnum):
    """These values are stored."""

    DAILY = "daily"
    RELAXED = "relaxed"
    LIVE = "live"
    UNTIMED = "untimed"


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
