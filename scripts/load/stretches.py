"""Stretches of the recorded matches, as the buttons that play them."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from bot.engine.draft import Draft
from bot.engine.events import Event, Kind, Seat
from bot.engine.game import State
from bot.engine.match import Match
from bot.engine.plays import moved
from tests.data import recorded_matches, recorded_moments
from tests.tapping import shortest_taps

CLICKS = 40
_EVERY = 90
_DECISIONS = {Kind.ROLL, Kind.MOVE, Kind.DOUBLE, Kind.TAKE, Kind.DROP}


@dataclass(frozen=True)
class Stretch:
    recording: int
    before: Sequence[tuple[Match, Event]]
    """Each earlier event, with the match that it was applied to."""
    match: Match
    clicks: Sequence[tuple[Seat, str]]


def stretches() -> list[Stretch]:
    """They begin at even steps through all the matches, so their clicks have the same mix."""
    found = []
    for number, recorded in enumerate(recorded_matches()):
        moments = [(match, event) for match, event, _ in recorded_moments(recorded)]
        for near in range(5 + number, len(moments), _EVERY):
            start = next((i for i in range(near, len(moments)) if _decides(*moments[i])), None)
            if start and (clicks := list(islice(_clicks(moments[start:]), CLICKS))):
                found.append(Stretch(number, moments[:start], moments[start][0], clicks))
    return found


def _decides(match: Match, event: Event) -> bool:
    return event.kind in _DECISIONS and not match.choiceless()


def _clicks(moments: Sequence[tuple[Match, Event]]) -> Iterator[tuple[Seat, str]]:
    for match, event in moments:
        if event.kind is Kind.OFFER:  # No button resigns.
            return
        if not _decides(match, event):
            continue
        labels = [event.kind.title()]
        if event.kind is Kind.MOVE:
            labels = [*_taps(match.state, event), "Confirm"]
        elif event.kind in (Kind.DOUBLE, Kind.DROP):
            labels.append(f"Yes, {event.kind}")
        yield from ((event.seat, label) for label in labels)


def _taps(state: State, event: Event) -> list[str]:
    """The fewest taps among the recorded steps, which is far quicker than trying all."""
    assert state.dice
    wanted, result = Counter(step[:2] for step in event.steps), moved(state.position, event.steps)
    pending: deque[tuple[list[str], Draft]] = deque([([], Draft(state.position, state.dice))])
    while pending:
        labels, draft = pending.popleft()
        if draft.play and draft.shown == result:
            return labels
        # On a crowded board there may be no room for the shortcuts.
        for tap in [*((step,) for step in draft.next_steps), *draft.shortcuts][:20]:
            if Counter(step[:2] for step in (*draft.steps, *tap)) <= wanted:
                pending.append(([*labels, draft.label(tap)], draft.tap(tap)))
    ways = shortest_taps(state.position, state.dice)
    return next(labels for play, labels in ways.items() if play.points == result.points)
