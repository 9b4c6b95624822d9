"""What the table shows, and the frames that lead from one moment to another.

`static/state.js` describes each shape.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from bot.engine.events import Event, Kind, Seat
from bot.engine.game import State
from bot.engine.match import Match
from bot.engine.plays import moved
from bot.engine.record import GameRecord
from bot.engine.story import Entry
from bot.formats.ids import whole_id
from bot.language import _
from bot.play.words import story

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Frame:
    kind: Literal["roll", "step", "cube", "result"]
    state: State
    last_play: Entry | None
    told: Entry | None = None

    def shown(self, bottom: Seat, names: tuple[str, str]) -> Json:
        lines = lines_of([self.told], names) if self.told else []
        if self.told and self.told.result:
            why = story.why_it_counts(self.state, names)
            lines = [f"{lines[-1]} {why}".strip()] if self.kind == "result" else lines[:-1]
        return {
            "kind": self.kind,
            "board": board(self.state, self.last_play, bottom),
            "lines": lines,
        }


def lines_of(entries: Iterable[Entry], names: tuple[str, str]) -> list[str]:
    """A roll is told with its play."""
    return story.tell([one for one in entries if one.event.kind is not Kind.ROLL], names)


def board(state: State, last_play: Entry | None, bottom: Seat) -> Json:
    cube = state.cube
    # In the opening roll each throws one die.
    seats = state.turn, state.turn if last_play else 1 - state.turn
    return {
        "points": state.side(bottom).points,
        "dice": list(zip(seats, state.dice or (), strict=False)),
        "turn": None if state.result else state.decider,
        "cube": None
        if state.crawford or not state.rules.has_cube
        else {
            "value": cube.value * (2 if state.doubled else 1),
            "owner": cube.owner,
            "offered": state.doubled,
        },
        "last": last_play
        and {
            "seat": last_play.event.seat,
            "dice": last_play.dice,
            "steps": [(step.start, step.end) for step in last_play.event.steps],
        },
        "score": state.shown_score,
    }


def frames_after(match: Match, last_play: Entry | None, events: Iterable[Event]) -> Iterator[Frame]:
    for event in events:
        before, match = match.state, match.apply(event)
        after = match.state
        entry = Entry.of(event, before, after)
        if event.kind is Kind.OPEN:
            last_play = None
            if match.between_games:  # A tie.
                after = replace(before.next_game() if match.game else before, dice=event.dice)
            yield Frame("roll", after, None, entry)
        elif event.kind is Kind.ROLL:
            yield Frame("roll", after, last_play)
        elif event.kind is Kind.MOVE:
            for count in range(1, len(event.steps)):
                position = moved(before.position, event.steps[:count])
                yield Frame("step", replace(before, position=position), last_play)
            last_play = entry
            yield Frame("step", after, entry, entry)
        elif after != before:
            yield Frame("cube", after, last_play, entry)
        if entry.result:
            yield Frame("result", after, last_play, entry)


def replay_of(game: GameRecord, number: int, bottom: Seat, names: tuple[str, str]) -> list[Json]:
    """One frame for the set-up, and one for each decision."""
    start = board(replace(game.start, dice=None), None, bottom)
    lines = [_("Game {number}", number=number)]
    frames = [{"kind": "roll", "board": start, "lines": lines, "position": whole_id(game.start)}]
    last_play = None
    for before, event in game.moments():
        if event.kind is not Kind.ROLL:
            after = before.apply(event)
            entry = game.entry(event, before, after)
            last_play = entry if event.kind is Kind.MOVE else last_play
            shown = board(replace(after, dice=None), last_play, bottom)
            lines, decided_in = lines_of([entry], names), whole_id(before)
            frames.append({"kind": "step", "board": shown, "lines": lines, "position": decided_in})
    return frames
