"""Challenges."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from bot.play.model.terms import Terms


class Answer(StrEnum):
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"


@dataclass(slots=True)
class Challenge:
    id: int
    guild_id: int
    channel_id: int
    challenger_id: int
    challenger_name: str
    opponent_id: int | None
    terms: Terms
    made_at: float
    lapses_at: float
    message_id: int | None = None
    answer: Answer | None = None
    seek: bool = False
    """An open one that another `/seek` for the same terms takes up."""
