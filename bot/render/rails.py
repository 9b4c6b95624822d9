"""What the frame carries: pips, score, cube, the count borne off and the mover's direction."""

from bot.render import marks, pieces
from bot.render.canvas import Canvas
from bot.render.layout import EDGE, MIDDLE_X, MIDDLE_Y, RAIL, TRAY_LENGTH, Layout, inward
from bot.render.scene import Scene
from bot.render.sprite import Spot, lettering

_CUBE = 58
_ROOM = RAIL - 14


def draw_rails(canvas: Canvas, scene: Scene) -> None:
    look, layout, state = canvas.look, Layout(scene.home_left), scene.state
    for seat, side in enumerate(scene.sides):
        near = seat == scene.viewer
        _draw_figure(canvas, side.pips, "pips", (MIDDLE_X, inward(near, 34)))
        if state.rules.length or any(state.score):
            unit = f"of {state.rules.length}" if state.rules.length else "won"
            _draw_figure(canvas, state.score_after[seat], unit, (layout.cube_x, inward(near, 124)))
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
    if state.crawford:
        canvas.place(marks.crawford(look), (layout.cube_x, MIDDLE_Y))
    elif not state.doubled:
        owner = state.cube.owner
        y = MIDDLE_Y if owner is None else inward(owner == scene.viewer, _CUBE / 2)
        canvas.place(pieces.cube(look.sides[0], state.cube.value, _CUBE), (layout.cube_x, y))


def _draw_figure(canvas: Canvas, figure: int, unit: str, middle: Spot) -> None:
    x, y = middle
    canvas.place(lettering(str(figure), 32, canvas.look.lettering, _ROOM), (x, y - 13))
    canvas.place(lettering(unit, 25, canvas.look.quiet, _ROOM), (x, y + 16))
