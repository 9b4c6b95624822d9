"""Players and servers, and what they have chosen."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from bot.core.clock import Pause
from bot.core.people import Locales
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
    welcomed: bool = False
    public_page: bool = False
    cups: bool = True
    """Whether any member may start a small tournament."""

    @property
    def match_variant(self) -> Variant:
        """The usual one of its tournaments and its leaderboard."""
        return self.variant if self.variant.has_matches else Variant.BACKGAMMON


@dataclass(frozen=True, slots=True)
class Preferences:
    auto: bool = True
    confirm: bool = True
    text_board: bool = False
    theme: str = "classic"
    home_left: bool = False
    pings: bool = True
    reminders: str = "channel"
    tutor: bool = False
    digest_hour: int | None = None
    timezone: str = "UTC"
    language: str | None = None
    client_language: str | None = None
    """Their Discord's when they last changed these, for direct messages."""
    lesson_step: int = 0
    """Where they stopped."""
    last_challenge: tuple[int, str, bool] | None = None
    """The length, the tempo and whether it was rated, as last chosen on the panel."""
    server: int | None = None
    """Where they last asked to sign in. A match that they start in the browser is posted there."""

    @property
    def locales(self) -> Locales:
        return Locales(self.language, self.client_language)


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    user_id: int | None
    """Discord's ID; none once the player is erased."""
    preferences: Preferences
    vacations: tuple[Pause, ...] = ()
