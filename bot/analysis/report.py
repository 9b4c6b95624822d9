"""The analysis of a match."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.analysis.advice import Severity
from bot.analysis.judge import Moment, Verdict
from bot.analysis.levels import Depth
from bot.analysis.mistake import Mistake
from bot.analysis.rating import Errors, Performance
from bot.analysis.topics import Topic, topic_of
from bot.engine.events import Event, Kind, Seat
from bot.engine.game import State
from bot.engine.rules import Variant


@dataclass(frozen=True, slots=True)
class Swing:
    """A turn, and seat 0's chance of winning before and after it."""

    game: int
    state: State
    made: Event
    before: float
    after: float

    @property
    def size(self) -> float:
        return abs(self.after - self.before)


@dataclass(frozen=True, slots=True)
class Report:
    depth: Depth
    length: int
    players: tuple[Performance, Performance]
    """By seat."""
    chances: tuple[float, ...]
    """Seat 0's chance of the match as each game begins and after each play, take or ending.

    At length 0 it is the chance of the game.
    """
    game_starts: tuple[int, ...]
    """Where in `chances` each game begins."""
    mistakes: tuple[Mistake, ...]
    """The worst first."""
    by_topic: tuple[dict[Topic, Errors], ...] = field(default_factory=lambda: ({}, {}))
    """By seat. Empty in older reports."""
    variant: Variant = Variant.BACKGAMMON
    swing: Swing | None = None
    """The turn that moved the chances most. Older reports have none."""

    @classmethod
    def of(cls, depth: Depth, judged: Sequence[tuple[Moment, Verdict]]) -> Report:
        chances: list[float] = []
        starts: list[int] = []
        mistakes, swings = [], []
        by_topic: tuple[dict[Topic, Errors], ...] = {}, {}
        for (state, event), verdict in judged:
            if event.kind is Kind.OPEN:
                starts.append(len(chances))
            if verdict.chance is not None:
                chances.append(round(min(max(verdict.chance, 0.0), 1.0), 4))
                if event.kind in (Kind.MOVE, Kind.TAKE, Kind.DROP) and len(chances) > 1:
                    made = Event(event.kind, event.seat, steps=event.steps)
                    swings.append(Swing(len(starts), state, made, *chances[-2:]))
            if verdict.loss is not None:
                own, topic = by_topic[event.seat], topic_of(state)
                own[topic] = own.get(topic, Errors()) + Errors(verdict.loss, 1)
            if verdict.best and verdict.loss and Severity.of(verdict.loss):
                made = Event(event.kind, event.seat, steps=event.steps)
                mistakes.append(
                    Mistake(len(starts), state, made, verdict.best, verdict.loss, verdict.figures)
                )
        (first, _), _ = judged[0]
        return cls(
            depth,
            first.rules.length,
            (_performance(0, judged), _performance(1, judged)),
            tuple(chances),
            tuple(starts),
            tuple(sorted(mistakes, key=lambda mistake: -mistake.loss)),
            by_topic,
            first.rules.variant,
            max(swings, key=lambda swing: swing.size, default=None),
        )

    def won_by(self, winner: Seat | None) -> Report:
        """Run the chances on to the winner's, as no game tells of a match given up."""
        if winner is None or self.chances[-1:] == (1 - winner,):
            return self
        return replace(self, chances=(*self.chances, 1.0 - winner))


def _performance(seat: Seat, judged: Sequence[tuple[Moment, Verdict]]) -> Performance:
    checker = cube = Errors()
    lucks = []
    for (_, event), verdict in judged:
        if event.seat != seat:
            continue
        if verdict.luck is not None:
            lucks.append(verdict.luck)
        if verdict.loss is None:
            continue
        if event.kind is Kind.MOVE:
            checker += Errors(verdict.loss, 1)
        else:
            cube += Errors(verdict.loss, 1)
    return Performance(checker, cube, sum(lucks, 0.0), len(lucks))
