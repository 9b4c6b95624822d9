"""Players, and what they have chosen."""

from __future__ import annotations

from dataclasses import dataclass

from bot.core.clock import Pause
from bot.core.people import Locales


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
