"""What lies across the middle of the board: dice, an offered cube, whose roll it is, who won."""

from collections.abc import Sequence

from bot.render import facts, marks, pieces, symbols
from bot.render.canvas import Canvas
from bot.render.layout import half
from bot.render.scene import Scene
from bot.render.sprite import Spot, Sprite, lettering
from bot.render.themes import Look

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
    side = look.sides[state.result.winner if state.result else state.turn]
    if state.result:
        points = lettering(f"+{state.result.points}", 32, side.ink)
        return [marks.plaque(side.body, side.rim, symbols.cup(side.ink), points)]
    if scene.stopped:
        return [marks.plaque(look.well, look.quiet, symbols.stop(look.lettering))]
    if state.doubled:
        cube = pieces.cube(look.sides[0], 2 * state.cube.value, _OFFERED_CUBE, look.present)
        return [marks.plaque(side.body, side.rim, lettering("×2", 32, side.ink)), cube]
    if state.dice:
        return [
            pieces.die(side, face, _DIE, None if used else look.present)
            for face, used in facts.dice_used(scene)
        ]
    return [pieces.unrolled_die(side, _DIE)] * 2


def _draw_row(canvas: Canvas, sprites: Sequence[Sprite], middle: Spot) -> None:
    gap = 4
    x = middle[0] - (sum(sprite.image.width + gap for sprite in sprites) - gap) / 2
    for sprite in sprites:
        canvas.lay(sprite, (x + sprite.image.width / 2, middle[1]))
        x += sprite.image.width + gap
