"""Plays as a file has them. Listing every legal play is slow, so it is done only in doubt."""

from bot.engine.dice import Dice, dice_to_play
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.legs import walks
from bot.engine.plays import Step, moved
from bot.engine.position import BAR, OFF, Position
from bot.engine.spelling import tidy
from bot.engine.typed import LONGEST_TEXT, parse_play, read_legs


def read_steps(text: str, position: Position, dice: Dice) -> tuple[Step, ...]:
    """Read a play. Raises `PlayError` unless the text names one legal play."""
    to_play = dice_to_play(dice)
    legs, rest = read_legs(tidy(text)) if len(text) <= LONGEST_TEXT else ([], text)
    # Legal steps that use every die are a legal play, and only one checker
    # that takes two different dice has a choice of routes.
    if not rest and (len(legs) > 1 or dice[0] == dice[1]):
        play = next(walks(position.points, to_play, legs), None)
        if play and len(play.steps) == len(to_play):
            return play.steps
    return parse_play(text, position, dice).steps


def as_written(text: str, position: Position) -> Position | None:
    """Move the checkers that an illegal play names. None if one is not there, or cannot land."""
    legs, rest = read_legs(tidy(text)) if len(text) <= LONGEST_TEXT else ([], text)
    if rest or not legs:
        return None
    for leg in sorted(legs, reverse=True):
        if not OFF <= leg.end < leg.start <= BAR or position.points[leg.start] < 1:
            return None
        if leg.end != OFF and position.points[leg.end] < -1:
            return None
        position = moved(position, [Step(leg.start, leg.start - leg.end)])
    return position


def write_steps(steps: tuple[Step, ...], position: Position) -> str:
    """The rearmost first, an order in which any legal play can be made."""
    words = []
    landed = {OFF}
    for step in sorted(steps, reverse=True):
        hit = step.end not in landed and position.points[step.end] < 0
        words.append(f"{step.start}/{step.end}{'*' * hit}")
        landed.add(step.end)
    return " ".join(words)


def after(state: State, event: Event) -> State:
    """Apply an event whose steps are known to be legal."""
    if event.kind is Kind.MOVE:
        position = moved(state.position, event.steps).turned()
        event = Event(Kind.SET_POSITION, event.seat, position=position)
    return state.apply(event)
