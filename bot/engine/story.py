"""What each player has yet to be told."""

from __future__ import annotations

from dataclasses import dataclass

from bot.engine.dice import Dice
from bot.engine.events import DECISIONS, Event, Kind, Seat
from bot.engine.game import Result, State

# More than an embed can hold, so the cut never hides a line that would have been shown.
_LONGEST = 200


@dataclass(frozen=True, slots=True)
class Entry:
    """An event with what is needed to tell it."""

    event: Event
    dice: Dice | None
    cube: int
    result: Result | None = None
    has_cube: bool = True

    @classmethod
    def of(cls, event: Event, before: State, after: State) -> Entry:
        result = None if before.result else after.result
        has_cube = before.rules.has_cube and before.rules.length != 1
        return cls(event, event.dice or before.dice, before.cube.value, result, has_cube)


@dataclass(frozen=True, slots=True)
class Story:
    unseen: tuple[tuple[Entry, ...], tuple[Entry, ...]] = ((), ())
    """For each seat, all since that player last decided anything."""
    last_play: Entry | None = None

    def news(self, seat: Seat) -> tuple[Entry, ...]:
        """What is unseen of this game. An earlier one has its own last board."""
        entries = self.unseen[seat]
        ended = [number for number, entry in enumerate(entries, 1) if entry.result]
        return entries[max(ended, default=0) :]

    def add(self, entry: Entry) -> Story:
        event = entry.event
        unseen = [(*entries, entry)[-_LONGEST:] for entries in self.unseen]
        if event.kind is Kind.MOVE and event.automatic:
            unseen[event.seat] = _since_own_roll(unseen[event.seat], event.seat)
        elif event.kind in DECISIONS and not entry.result:
            unseen[event.seat] = ()
        elif entry.result:
            decider = 1 - event.seat if event.kind is Kind.RESIGN else event.seat
            unseen[decider] = (entry,)
        last_play = {Kind.MOVE: entry, Kind.OPEN: None}.get(event.kind, self.last_play)
        return Story((unseen[0], unseen[1]), last_play)


def _since_own_roll(entries: tuple[Entry, ...], seat: Seat) -> tuple[Entry, ...]:
    # Rolling is a decision too, but the news before it stays up until the turn is over.
    for index in reversed(range(len(entries))):
        event = entries[index].event
        if event.kind is Kind.ROLL and event.seat == seat and not event.automatic:
            return entries[index:]
    return entries
