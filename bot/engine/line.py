"""Playing ahead: one player's private continuation of a match. `docs/dice.md` has the rules."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from zlib import crc32

from bot.engine.events import Event, Kind, Seat
from bot.engine.game import State
from bot.engine.match import Match
from bot.engine.plays import moved

MOST_TURNS = 5


@dataclass(frozen=True, slots=True)
class Line:
    seat: Seat
    """Its owner's."""
    events: tuple[Event, ...] = ()
    """From the match as it stands: the opponent's as guessed, the owner's as decided."""

    @property
    def turns(self) -> int:
        return sum(one.kind is Kind.MOVE and one.seat == self.seat for one in self.events)

    def then(self, event: Event) -> Line:
        return replace(self, events=(*self.events, event))

    def steps(self, match: Match) -> Iterator[tuple[Match, Event, Match]]:
        """Yield each event, between the match before it and the match after it."""
        for event in self.events:
            yield match, event, (match := match.apply(event))

    def foresaw(self, state: State, event: Event) -> bool:
        """Whether that is its next event. A play counts by its result, not by its steps."""
        expected = self.events[0]
        if (event.kind, event.seat) != (expected.kind, expected.seat):
            return False
        return moved(state.position, event.steps) == moved(state.position, expected.steps)

    def rest(self) -> Line | None:
        """Give what is left after its next event has really happened."""
        return replace(self, events=self.events[1:]) if len(self.events) > 1 else None

    def burnt(self) -> list[Event]:
        """The rolls that its owner has seen, if it breaks here."""
        return [Event(Kind.BURN, self.seat, one.dice) for one in self.events if one.dice]


def mark_of(match: Match) -> int:
    """Tells a moment from others of its version, as a line that broke had different ones.

    A moment of a line that holds has the same mark when it becomes real.
    """
    state = match.state
    moment = (
        match.version,
        match.rolls,
        state.position.points,
        state.dice,
        state.cube,
        state.doubled,
    )
    return crc32(repr(moment).encode()) % 10**9
