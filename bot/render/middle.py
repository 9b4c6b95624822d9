"""What lies across the middle of the board: dice, an offered cube, whose roll it is, who won."""

from collections.abc import Sequence

from bot.engine.events import Seat
from bot.render import facts, marks, pieces
from bot.render.canvas import Canvas
from bot.render.layout import half
from bot.render.scene import Scene
from bot.render.sprite import Spot, Sprite
from bot.render.themes import COLOURS, Look

_DIE, _LAST_DIE, _OFFERED_CUBE = 60, 44, 62


def draw_middle(canvas: Canvas, scene: Scene) -> None:
    """As at a table, each player rolls on their own right."""
    look, state = canvas.look, scene.state
    right = (1 - state.result.winner if state.result else state.turn) == scene.viewer
    _draw_row(canvas, _turn(scene, look), half(right))
    if last := scene.last:
        faces = sorted(last.dice, reverse=True)
        dice = [pieces.die(look.sides[last.seat], face, _LAST_DIE, look.past) for face in faces]
        _draw_row(canvas, dice, half(not right))


def _turn(scene: Scene, look: Look) -> list[Sprite]:
    state = scene.state
    mover = COLOURS[state.turn]
    if state.result:
        return [_plaque(facts.winner(state.result), state.result.winner, look)]
    if scene.stopped:
        return [_plaque("Match over", state.turn, look)]
    if state.doubled:
        cube = pieces.cube(look.sides[0], 2 * state.cube.value, _OFFERED_CUBE, look.present)
        return [_plaque(f"{mover} doubles", state.turn, look), cube]
    if state.dice:
        side = look.sides[state.turn]
        return [
            pieces.die(side, face, _DIE, None if used else look.present)
            for face, used in facts.dice_used(scene)
        ]
    return [_plaque(f"{mover} to roll", state.turn, look)]


def _plaque(text: str, seat: Seat, look: Look) -> Sprite:
    side = look.sides[seat]
    return marks.plaque(text, side.body, side.ink, side.rim)


def _draw_row(canvas: Canvas, sprites: Sequence[Sprite], middle: Spot) -> None:
    gap = 4
    x = middle[0] - (sum(sprite.image.width + gap for sprite in sprites) - gap) / 2
    for sprite in sprites:
        canvas.lay(sprite, (x + sprite.image.width / 2, middle[1]))
        x += sprite.image.width + gap
