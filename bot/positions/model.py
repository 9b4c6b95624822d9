"""A position that is put to a channel."""

from dataclasses import dataclass

from bot.engine.game import State
from bot.formats import parse_id

POLL_JOB = "poll"
"""Posts whatever a poll is owed, and in the end deletes it."""


@dataclass(slots=True)
class Poll:
    id: int
    guild_id: int
    channel_id: int
    parent_id: int | None
    asker_id: int | None
    """Discord's ID; none once they are erased."""
    position: str
    """Its whole ID."""
    made_at: float
    closes_at: float
    message_id: int | None = None
    verdict_id: int | None = None
    """The message with the tally."""
    withheld: bool = False
    """Its message says that the verdict has to wait."""

    @property
    def state(self) -> State:
        return parse_id(self.position)
