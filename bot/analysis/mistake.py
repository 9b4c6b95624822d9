"""One decision that went wrong."""

from __future__ import annotations

from dataclasses import dataclass, replace

from bot.analysis.advice import Advice, CubeAdvice, Figures, Severity
from bot.engine.events import Event, Kind, Seat
from bot.engine.game import State
from bot.engine.plays import Play, moved


@dataclass(frozen=True, slots=True)
class Mistake:
    game: int
    """Counting from 1, among the games that were analysed."""
    state: State
    made: Event
    """A `ROLL`, without its dice, is a missed double."""
    best: Event
    loss: float
    figures: Figures | None = None
    """Older reports have none."""

    @property
    def seat(self) -> Seat:
        return self.made.seat

    @property
    def severity(self) -> Severity:
        return Severity.of(self.loss) or Severity.DOUBTFUL

    @property
    def plays(self) -> tuple[Play, Play] | None:
        """The play made and the best one; None for a mistake with the cube."""
        if self.made.kind is not Kind.MOVE:
            return None
        made, best = (
            Play(event.steps, moved(self.state.position, event.steps).points)
            for event in (self.made, self.best)
        )
        return made, best

    def judged_anew(self, made: Event, advice: Advice) -> Mistake:
        """The same decision with another action, by the advice on that action."""
        if isinstance(advice, CubeAdvice):
            best = Event(advice.best, self.seat)
            figures = Figures(advice.chances, advice.chances, advice.equities)
        else:
            assert advice.played
            best = Event(Kind.MOVE, self.seat, steps=advice.best.steps)
            figures = Figures(advice.chances, advice.played.chances)
        return replace(self, made=made, best=best, loss=advice.loss or 0, figures=figures)

    def same(self, one: Event, other: Event) -> bool:
        """Whether two actions come to the same here."""
        before = self.state.position
        return one.kind is other.kind and moved(before, one.steps) == moved(before, other.steps)
