"""Games as they were played, for replays, match files and analysis."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from hashlib import sha256
from itertools import islice

from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.match import Match
from bot.engine.rules import Rules
from bot.engine.story import Entry

_BESIDE_THE_GAME = {Kind.OPEN, Kind.OFFER, Kind.REFUSE, Kind.CONCEDE, Kind.ABANDON, Kind.BURN}
_TELLING_PLAYS = 20


@dataclass(frozen=True)
class GameRecord:
    start: State
    """With the opening roll made, so the first event is usually a move."""
    events: tuple[Event, ...]
    forfeited: bool = field(default=False, compare=False)
    """Its loser left a session or ran out of time. Files and analysis know only a resignation."""

    def moments(self) -> Iterator[tuple[State, Event]]:
        """Yield each event with the state before it."""
        state = self.start
        for event in self.events:
            yield state, event
            state = state.apply(event)

    def entry(self, event: Event, before: State, after: State) -> Entry:
        if self.forfeited and event.kind is Kind.RESIGN:
            event = replace(event, kind=Kind.CONCEDE)
        return Entry.of(event, before, after)

    @cached_property
    def end(self) -> State:
        """Give its last state. It has no `result` if the game was not finished."""
        return reduce(State.apply, self.events, self.start)


def games_of(rules: Rules, events: Iterable[Event]) -> list[GameRecord]:
    """A match's events as its games. The last may be unfinished."""
    games: list[tuple[State, list[Event]]] = []
    match, forfeited = Match(State.set_up(rules)), 0
    for event in events:
        match = match.apply(event)
        if match.game > len(games):
            games.append((match.state, []))
        elif match.game < len(games):  # A session was stopped before it.
            games.pop()
        elif event.kind is Kind.CONCEDE and (result := match.state.result):
            games[-1][1].append(Event(Kind.RESIGN, event.seat, win=result.win))
            forfeited = match.game
        elif event.kind not in _BESIDE_THE_GAME:
            games[-1][1].append(event)
    return [
        GameRecord(start, tuple(played), number == forfeited)
        for number, (start, played) in enumerate(games, 1)
    ]


def fingerprint(events: Iterable[Event]) -> str:
    """Tells a match by its first plays, whatever file it is in and however much of it.

    Seats, names and the order of a play's steps make no difference. It is stored.
    """
    shifts = []
    for event in islice((one for one in events if one.steps), _TELLING_PLAYS):
        shift = Counter(step.end for step in event.steps)
        shift.subtract(step.start for step in event.steps)
        shifts.append(sorted((point, count) for point, count in shift.items() if count))
    return sha256(repr(shifts).encode()).hexdigest()[:32]
