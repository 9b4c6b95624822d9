"""A match as the services hold it. No screen may import this, as it has the dice to come."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from bot.engine.events import Event
from bot.engine.line import Line
from bot.play.model.matches import PublicMatch
from bot.play.model.notices import Board, MatchOutbox
from bot.play.model.views import SeedRolls


@dataclass(slots=True, kw_only=True)
class StoredMatch(PublicMatch):
    seed: str = field(repr=False)
    earlier: tuple[SeedRolls, ...] = ()
    """The rolls from the seeds that it had before a restore."""
    key: str = field(repr=False)
    """In the address of its page."""
    line: Line | None = field(default=None, repr=False)
    """What the waiting player has played ahead."""
    outbox: MatchOutbox
    board: Board
    dues: dict[str, float] = field(default_factory=dict)
    """When each kind of job is to run. A job is set only then, as most are put off before that."""
    new_events: tuple[Event, ...] = ()
    """Those that are yet to be stored."""

    def copy(self) -> Self:
        """Make a copy that shares nothing that can be changed."""
        return replace(
            self,
            facts=replace(self.facts),
            timing=replace(self.timing),
            outbox=replace(self.outbox),
            board=replace(self.board),
            dues=dict(self.dues),
        )

    def record(self, events: Sequence[Event]) -> None:
        self.new_events += tuple(events)
        self.event_count += len(events)

    def set_due(self, job: str, due: float | None) -> None:
        if due is None:
            self.dues.pop(job, None)
        else:
            self.dues[job] = due

    @property
    def seeds(self) -> tuple[SeedRolls, ...]:
        """All its rolls so far. A seed that has given none is left out."""
        first, last = self.earlier[-1].rolls[1] + 1 if self.earlier else 1, self.match.rolls
        if self.seed_message_id is None or last < first:
            return self.earlier
        channel_id = self.board.seed_channel_id or self.channel_id
        return *self.earlier, SeedRolls(self.seed, channel_id, self.seed_message_id, (first, last))
