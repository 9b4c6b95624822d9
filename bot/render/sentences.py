"""A scene's sentences, for the text board and the alt text."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from bot.engine.dice import roll_name
from bot.engine.events import Kind, Seat, Win
from bot.engine.game import Result, State
from bot.engine.plays import Step
from bot.engine.position import BAR, OFF
from bot.engine.race import settled
from bot.language import N_, Nn_, _, say
from bot.render.facts import dice_used, seen
from bot.render.scene import Scene
from bot.render.themes import colour_name

# Translators: {step} is such as "13 to 8".
_TIMES = {2: N_("{step} twice"), 3: N_("{step} three times"), 4: N_("{step} four times")}
_WINS = {
    Win.SINGLE: Nn_("{colour} wins {count} point.", "{colour} wins {count} points."),
    Win.GAMMON: Nn_(
        "{colour} wins {count} point, a gammon.", "{colour} wins {count} points, a gammon."
    ),
    Win.BACKGAMMON: Nn_(
        "{colour} wins {count} point, a backgammon.", "{colour} wins {count} points, a backgammon."
    ),
}
_ENDINGS = {Kind.DROP: N_("{colour} drops the double."), Kind.RESIGN: N_("{colour} resigns.")}


def last_play(scene: Scene) -> list[str]:
    if not (last := scene.last):
        return []
    values = {"colour": colour_name(last.seat), "roll": roll_name(last.dice)}
    if not last.steps:
        return [_("Last play: {colour}, {roll}: could not move.", **values)]
    steps = _steps(scene, last.seat, last.steps)
    return [_("Last play: {colour}, {roll}: {steps}.", steps=steps, **values)]


def turn(scene: Scene) -> list[str]:
    """What is to be done, or how the game ended."""
    state = scene.state
    mover = colour_name(state.turn)
    if state.result:
        return _result(state, state.result)
    if scene.stopped and state.rules.is_session:
        return [_("The session is over.")]
    if scene.stopped:
        return [_("The match is over.") if state.rules.length else _("The game is over.")]
    if state.doubled:
        answers = N_("{colour} to take or drop.")
        if state.may_beaver:
            answers = N_("{colour} to take, drop or beaver.")
        return [
            _("{colour} doubles to {cube}.", colour=mover, cube=2 * state.cube.value),
            say(answers, colour=colour_name(state.decider)),
        ]
    if not state.dice:
        return [_("{colour} to roll.", colour=mover)]
    sentences = [_("{colour} to play {roll}.", colour=mover, roll=roll_name(state.dice))]
    if scene.steps:
        left = " ".join(str(face) for face, used in dice_used(scene) if not used)
        sentences.append(_("So far: {steps}.", steps=_steps(scene, state.turn, scene.steps)))
        sentences.append(_("Dice left: {dice}.", dice=left) if left else _("Dice left: none."))
    if BAR in scene.movable:
        sentences.append(_("Can move from bar."))
    if starts := sorted(scene.movable - {BAR}, reverse=True):
        points = ", ".join(str(seen(scene, state.turn, point)) for point in starts)
        sentences.append(_("Can move from {points}.", points=points))
    return sentences


def stakes(scene: Scene) -> list[str]:
    """The score and the cube."""
    state = scene.state
    (white, black), length, cube = state.shown_score, state.rules.length, state.cube
    sentences = [_("Match to {length}.", length=length)] if length else []
    if length or white or black:
        sentences.append(_("Score: White {white}, Black {black}.", white=white, black=black))
    if not state.rules.has_cube:
        return sentences
    if state.crawford:
        return [*sentences, _("Crawford game: no cube.")]
    if cube.owner is None:
        return [*sentences, _("Cube {cube}, centred.", cube=cube.value)]
    owner = colour_name(cube.owner)
    return [*sentences, _("Cube {cube}, owned by {colour}.", cube=cube.value, colour=owner)]


def _result(state: State, result: Result) -> list[str]:
    won = say(_WINS[result.win], colour=colour_name(result.winner), count=result.points)
    # A game whose result was certain may have been finished, with nobody resigning.
    if result.by is Kind.RESIGN and settled(replace(state, result=None)):
        return [won]
    if ending := _ENDINGS.get(result.by):
        return [say(ending, colour=colour_name(1 - result.winner)), won]
    return [won]


def _steps(scene: Scene, seat: Seat, steps: Iterable[Step]) -> str:
    items = []
    for (start, end, hit), alike in groupby(steps, lambda step: (step.start, step.end, step.hit)):
        step = _step(seen(scene, seat, start), seen(scene, seat, end), hit)
        times = _TIMES.get(len(list(alike)))
        items.append(say(times, step=step) if times else step)
    return ", ".join(items)


def _step(start: int, end: int, hit: bool) -> str:
    if end == OFF:
        # Translators: A checker is borne off from that point.
        form = N_("{start} off")
    elif start == BAR:
        form = N_("bar to {end} hitting") if hit else N_("bar to {end}")
    else:
        # Translators: A checker moves between two points.
        form = N_("{start} to {end} hitting") if hit else N_("{start} to {end}")
    return say(form, start=start, end=end)
