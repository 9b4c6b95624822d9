"""A report's mistakes, put back among all the decisions of its match."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.analysis.mistake import Mistake
from bot.analysis.report import Report
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.plays import moved
from bot.engine.record import GameRecord


@dataclass(frozen=True, slots=True)
class ReportedDecision:
    game: int
    state: State
    made: Event
    """A `ROLL`, without its dice, is no double."""
    point: int
    """Where it is in the report's `chances`."""
    mistake: Mistake | None


def decisions_of(games: Sequence[GameRecord], report: Report) -> Iterator[ReportedDecision]:
    """Yield each action that had an alternative, in order."""
    mistakes = {_key(one.game, one.state, one.made): one for one in report.mistakes}
    for number, (game, point) in enumerate(zip(games, report.game_starts, strict=False), 1):
        for state, event in game.moments():
            point += event.kind not in (Kind.ROLL, Kind.DOUBLE)
            made = Event(event.kind, event.seat, steps=event.steps)
            mistake = mistakes.get(_key(number, state, made))
            if mistake or _had_a_choice(state, event.kind):
                yield ReportedDecision(
                    number, state, made, min(point, len(report.chances) - 1), mistake
                )


def cube_choices(state: State) -> tuple[Kind, ...]:
    if state.doubled:
        return (Kind.TAKE, Kind.DROP, Kind.BEAVER) if state.may_beaver else (Kind.TAKE, Kind.DROP)
    return (Kind.ROLL, Kind.DOUBLE) if state.may_double else ()


def _had_a_choice(state: State, kind: Kind) -> bool:
    return len(state.plays) > 1 if kind is Kind.MOVE else kind in cube_choices(state)


def _key(game: int, state: State, made: Event) -> object:
    after = moved(state.position, made.steps)
    return game, made.seat, made.kind, state.position, state.dice, state.cube, after
