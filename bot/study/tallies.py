"""Answers to a question, as they are stored and counted."""

from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.plays import Play, moved

Tally = list[tuple[str, int]]
"""Each action with how many chose it, the commonest first."""


def action_of(state: State, answer: Event) -> str:
    """Write an answer as it is stored. All ways to one result are alike, so they tally."""
    if answer.kind is not Kind.MOVE:
        return answer.kind.value
    made = Play(answer.steps, moved(state.position, answer.steps).points)
    return str(next(play for play in state.plays if play == made))


def answer_from(state: State, action: str) -> Event:
    """Read what `action_of` wrote."""
    if not state.dice:
        return Event(Kind(action), state.decider)
    play = next(play for play in state.plays if str(play) == action)
    return Event(Kind.MOVE, state.turn, steps=play.steps)
