"""What a scene says, worked out once for the picture, the text board and the alt text."""

from collections.abc import Iterable
from itertools import groupby

from bot.engine.dice import dice_to_play
from bot.engine.events import Kind, Seat, Win
from bot.engine.game import Result
from bot.engine.plays import Step, point_name
from bot.engine.position import BAR, OFF
from bot.plurals import count
from bot.render.scene import Scene
from bot.render.themes import COLOURS


def seen(scene: Scene, seat: Seat, point: int) -> int:
    """The viewer's number for a seat's point. The bar and off stay as they are."""
    return point if seat == scene.viewer or point in (BAR, OFF) else BAR - point


def dice_used(scene: Scene) -> list[tuple[int, bool]]:
    """Each die to play, four for a double, and whether a step has used it."""
    if not scene.state.dice:
        return []
    played = [step.die for step in scene.steps]
    faces = sorted(dice_to_play(scene.state.dice), reverse=True)
    return [
        (face, faces[:index].count(face) < played.count(face)) for index, face in enumerate(faces)
    ]


def winner(result: Result) -> str:
    return f"{COLOURS[result.winner]} wins {count(result.points, 'point')}"


def _steps(scene: Scene, seat: Seat, steps: Iterable[Step]) -> str:
    phrases = []
    for (start, end), group in groupby(steps, lambda step: (step.start, step.end)):
        alike = list(group)
        start_name, end_name = (point_name(seen(scene, seat, point)) for point in (start, end))
        phrase = f"{start_name} off" if end == OFF else f"{start_name} to {end_name}"
        phrase += ("", "", " twice", " three times", " four times")[len(alike)]
        phrases.append(phrase + " hitting" * any(step.hit for step in alike))
    return ", ".join(phrases)


def last_play(scene: Scene) -> list[str]:
    if not (last := scene.last):
        return []
    play = _steps(scene, last.seat, last.steps) or "could not move"
    return [f"Last play: {COLOURS[last.seat]}, {max(last.dice)}-{min(last.dice)}: {play}."]


def turn(scene: Scene) -> list[str]:
    """Sentences on what is to be done, or on how the game ended."""
    state = scene.state
    mover = COLOURS[state.turn]
    if result := state.result:
        how = {Kind.DROP: ", double dropped", Kind.RESIGN: ", by resignation"}.get(result.by, "")
        win = "" if result.win is Win.SINGLE else f", a {result.win.name.lower()}"
        return [f"{winner(result)}{win}{how}."]
    if scene.stopped:
        return ["The match is over."]
    if state.doubled:
        return [
            f"{mover} doubles to {2 * state.cube.value}.",
            f"{COLOURS[state.decider]} to take or drop.",
        ]
    if not state.dice:
        return [f"{mover} to roll."]
    sentences = [f"{mover} to play {max(state.dice)}-{min(state.dice)}."]
    if scene.steps:
        left = " ".join(str(face) for face, used in dice_used(scene) if not used)
        sentences.append(f"So far: {_steps(scene, state.turn, scene.steps)}.")
        sentences.append(f"Dice left: {left or 'none'}.")
    if scene.movable:
        starts = (seen(scene, state.turn, point) for point in sorted(scene.movable, reverse=True))
        sentences.append(f"Can move from {', '.join(map(point_name, starts))}.")
    return sentences


def stakes(scene: Scene) -> list[str]:
    """Sentences on the score and the cube."""
    state = scene.state
    white, black = state.score_after
    sentences = [f"Match to {state.rules.length}."] if state.rules.length else []
    if state.rules.length or white or black:
        sentences.append(f"Score: {COLOURS[0]} {white}, {COLOURS[1]} {black}.")
    if state.crawford:
        return [*sentences, "Crawford game: no cube."]
    owner = "centred" if state.cube.owner is None else f"owned by {COLOURS[state.cube.owner]}"
    return [*sentences, f"Cube {state.cube.value}, {owner}."]
