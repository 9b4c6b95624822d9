"""A match as the services hold it. No screen may import this, as it has the dice to come."""

from dataclasses import dataclass, field

from bot.engine.line import Line
from bot.model.matches import PublicMatch
from bot.model.outbox import Board, Outbox


@dataclass(slots=True, kw_only=True)
class StoredMatch(PublicMatch):
    seed: str = field(repr=False)
    line: Line | None = field(default=None, repr=False)
    """What the waiting player has played ahead."""
    outbox: Outbox
    board: Board
    """These two are Discord's, not the match's. They are read with it to spare a statement."""
