"""A match as the services hold it. No screen may import this, as it has the dice to come."""

from dataclasses import dataclass, field

from bot.core.owed import Board, Outbox
from bot.engine.line import Line
from bot.play.model.matches import PublicMatch
from bot.play.model.views import Stretch


@dataclass(slots=True, kw_only=True)
class StoredMatch(PublicMatch):
    seed: str = field(repr=False)
    earlier: tuple[Stretch, ...] = ()
    """The rolls from the seeds that it had before a restore."""
    key: str = field(repr=False)
    """In the address of its page."""
    line: Line | None = field(default=None, repr=False)
    """What the waiting player has played ahead."""
    outbox: Outbox
    board: Board
    """These two are Discord's, not the match's. They are read with it to spare a statement."""

    @property
    def stretches(self) -> tuple[Stretch, ...]:
        """All its rolls so far. A seed that has given none is left out."""
        first, last = self.earlier[-1].rolls[1] + 1 if self.earlier else 1, self.match.rolls
        if self.seed_message_id is None or last < first:
            return self.earlier
        channel_id = self.board.seed_channel_id or self.channel_id
        return *self.earlier, Stretch(self.seed, channel_id, self.seed_message_id, (first, last))
