"""What a club has set up, and its results as its pages and its recap see them."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.analysis.rating import Errors
from bot.engine.rules import Variant


@dataclass(slots=True)
class Club:
    guild_id: int
    recap_channel: int | None = None
    recap_due: float | None = None
    """When the week ends that the next recap tells of."""
    champion_role: int | None = None
    named_by: int | None = None
    """The user who named that role. It is given only while they could give it themselves."""
    holder: int | None = None
    held_role: int | None = None
    """The bot has given this role to that user, and is to take it back."""


class Where(NamedTuple):
    channel_id: int | None
    parent_id: int | None


@dataclass(frozen=True, slots=True)
class Meeting:
    """One player's side of a match between two people that somebody won."""

    player_id: int
    opponent_id: int
    name: str
    opponent: str
    won: bool
    rated: bool
    at: float
    length: int
    variant: Variant
    rating_before: float
    rating_after: float
    errors: Errors
    match_id: int | None
    row_id: int | None
    """It has one of these two: it was played here, or imported."""
    key: str | None
    where: Where

    @property
    def change(self) -> float:
        return self.rating_after - self.rating_before
