"""A scene as a picture."""

from functools import lru_cache

from bot.engine.events import Seat
from bot.engine.game import State
from bot.engine.position import BAR, OFF, Position
from bot.render import facts, marks, pieces
from bot.render.canvas import Canvas
from bot.render.layout import BAR_STACK, STACK, Layout
from bot.render.rails import draw_middle, draw_rails
from bot.render.scene import Scene
from bot.render.sprite import Spot, Sprite
from bot.render.table import NUMBER_SIZE, table
from bot.render.themes import LOOKS, Material
from bot.render.trails import draw_play


def board_png(state: State) -> bytes:
    """The state as a PNG, with seat 0 at the bottom."""
    return scene_png(Scene(state))


def scene_png(scene: Scene) -> bytes:
    return drawn(scene).png()


def drawn(scene: Scene) -> Canvas:
    canvas = with_checkers(scene)
    draw_rails(canvas, scene)
    _draw_movable(canvas, scene)
    # Two plays at once would be a tangle, so the last one gives way to the next.
    if scene.steps:
        draw_play(canvas, scene, scene.state.turn, scene.steps, canvas.look.present)
    elif scene.last:
        draw_play(canvas, scene, scene.last.seat, scene.last.steps, canvas.look.past)
    draw_middle(canvas, scene)
    return canvas


def with_checkers(scene: Scene) -> Canvas:
    """The board and its checkers, and nothing else."""
    canvas = Canvas(table(LOOKS[scene.theme], Layout(scene.home_left)))
    for seat, side in enumerate(scene.sides):
        _draw_side(canvas, scene, seat, side)
    return canvas


def _draw_side(canvas: Canvas, scene: Scene, seat: Seat, side: Position) -> None:
    material, near = canvas.look.sides[seat], seat == scene.viewer
    for own, count in {**side.checkers, OFF: side.off}.items():
        if count:
            point = facts.seen(scene, seat, own)
            canvas.place(*_pile(material, scene.home_left, near, point, count))


@lru_cache(maxsize=4096)
def _pile(
    material: Material, home_left: bool, near: bool, point: int, count: int
) -> tuple[Sprite, Spot]:
    layout = Layout(home_left)
    (x, first), (_, last) = (layout.checker(point, place, near) for place in (0, count - 1))
    if point == OFF:
        sprite = pieces.borne_off(material, count)
    else:
        sprite = pieces.stack(material, count, BAR_STACK if point == BAR else STACK, last < first)
    return sprite, (x, (first + last) / 2)


def _draw_movable(canvas: Canvas, scene: Scene) -> None:
    look, layout, mover = canvas.look, Layout(scene.home_left), scene.state.turn
    counts = scene.sides[mover].points
    for own in sorted(scene.movable):
        point = facts.seen(scene, mover, own)
        top = layout.checker(point, counts[own] - 1, mover == scene.viewer)
        canvas.lay(marks.ring(look), top)
        if point != BAR:
            canvas.place(marks.number_tab(point, NUMBER_SIZE, look), layout.number(point))
