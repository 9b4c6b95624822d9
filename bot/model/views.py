"""What a screen is given of a match."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.model.matches import PublicMatch
from bot.model.outbox import Board, Outbox


@dataclass(slots=True, kw_only=True)
class MatchView(PublicMatch):
    """Nothing in it is kept from an opponent or a spectator."""

    seed_hash: str
    revealed_seed: str | None
    """None until the match is over."""
    message_id: int | None
    """Its board in Discord, for links."""
    seed_channel_id: int | None
    """Where the hash was posted."""


@dataclass(frozen=True, slots=True)
class Update:
    """A match after a change, with what Discord is owed of it."""

    view: MatchView
    outbox: Outbox
    board: Board


class Whereabouts(NamedTuple):
    match_id: int
    channel_id: int | None
    parent_id: int | None
    channel_lost: bool
