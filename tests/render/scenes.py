"""Scenes as the bot shows them, from recorded matches."""

from bot.engine.draft import Draft
from bot.engine.events import Kind
from bot.render.scene import LastPlay, Scene
from tests.data import recorded_moments


def recorded_scenes(recorded):
    """The board before each decision, half way through each play, and after each game."""
    last = None
    for match, event, _ in recorded_moments(recorded):
        state = match.state
        if event.kind is Kind.OPEN:
            if state.result:
                yield Scene(state, state.result.winner, last)
            last = None
        elif event.kind is Kind.MOVE:
            draft = Draft(state.position, state.dice)
            yield _drafted(state, last, draft)
            if draft.next_steps:
                yield _drafted(state, last, draft.tap(event.steps[:1]))
            last = LastPlay(event.seat, state.dice, event.steps)
        else:
            yield Scene(state, state.decider, last)


def _drafted(state, last, draft):
    movable = frozenset(step.start for step in draft.next_steps)
    return Scene(state, state.turn, last, draft.steps, movable)
