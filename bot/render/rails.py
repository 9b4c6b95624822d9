"""What the frame and the middle of the board carry: pips, score, cube, dice and the move."""

from collections.abc import Sequence

from bot.render import facts, marks, pieces, symbols
from bot.render.canvas import Canvas
from bot.render.layout import EDGE, MIDDLE_X, MIDDLE_Y, RAIL, TRAY_LENGTH, Layout, half, inward
from bot.render.scene import Scene
from bot.render.sprite import Spot, Sprite, lettering
from bot.render.themes import Look

_CUBE = 58
_ROOM = RAIL - 14
_DIE, _LAST_DIE, _OFFERED_CUBE = 60, 44, 62


def draw_rails(canvas: Canvas, scene: Scene) -> None:
    look, layout, state = canvas.look, Layout(scene.home_left), scene.state
    x, length, score = layout.cube_x, state.rules.length, state.shown_score
    for seat, side in enumerate(scene.sides):
        near = seat == scene.viewer
        # No trail comes near the cube's rail, so nothing can hide these figures.
        _draw_figure(canvas, symbols.flag(look.quiet), str(side.pips), x, inward(near, 200))
        if length or any(score):
            won = f"{score[seat]}/{length}" if length else str(score[seat])
            _draw_figure(canvas, symbols.cup(look.quiet), won, x, inward(near, 110))
        if side.off:
            count = lettering(str(side.off), 34, look.lettering)
            canvas.place(count, (layout.tray_x, inward(near, TRAY_LENGTH - 21)))
    if not state.result:
        near = state.turn == scene.viewer
        course = marks.course(look.lettering, layout.homeward, near)
        canvas.place(course, (layout.tray_x, MIDDLE_Y))
        for edge in (False, True):
            way = layout.homeward if edge == near else -layout.homeward
            canvas.place(marks.pointer(look.quiet, way), (MIDDLE_X, inward(edge, -EDGE / 2)))
    if state.rules.has_cube and not state.doubled:
        owner = state.cube.owner
        y = MIDDLE_Y if owner is None else inward(owner == scene.viewer, _CUBE / 2)
        canvas.place(pieces.cube(look.sides[0], state.cube.value, _CUBE), (x, y))
        if state.crawford:
            canvas.lay(symbols.barred(look.hit), (x, y))


def _draw_figure(canvas: Canvas, symbol: Sprite, figure: str, x: float, y: float) -> None:
    canvas.place(symbol, (x, y - 20))
    canvas.place(lettering(figure, 32, canvas.look.lettering, _ROOM), (x, y + 17))


def draw_middle(canvas: Canvas, scene: Scene) -> None:
    """Draw dice and an offered cube. As at a table, each player rolls on their own right."""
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
