"""Finished matches as the ratings see them, and the leaderboards' lines."""

from __future__ import annotations

from dataclasses import dataclass

from bot.engine.events import Seat
from bot.model.matches import Ending

RULED = Ending.VOID, Ending.AWARDED
"""The endings that a director can give a finished match."""


@dataclass(slots=True)
class PlayerResult:
    """One player's side of a finished match."""

    guild_id: int
    match_id: int
    seat: Seat
    player_id: int
    opponent_id: int
    at: float
    length: int
    rated: bool
    won: bool | None
    """None if the match has no result."""
    games_won: int
    gammons: int
    experience: int
    """Before this match."""
    rating_before: float
    rating_after: float
    equity_lost: float = 0
    decisions: int = 0
    """Both are 0 until the match is analysed."""
    id: int = 0

    @property
    def counts(self) -> bool:
        return self.rated and self.won is not None


@dataclass(frozen=True, slots=True)
class Standing:
    player_id: int
    ranking: str
    name: str
    score: float
    wins: int
    losses: int
    provisional: bool
    played_at: float
    pr: float | None = None
