"""The empty board."""

from functools import cache

from PIL import Image, ImageDraw

from bot.render.layout import (
    EDGE,
    HALF,
    HEIGHT,
    POINT,
    POINT_LENGTH,
    TRAY_LENGTH,
    TRAY_WIDTH,
    WIDTH,
    Layout,
    half,
    inward,
)
from bot.render.palette import indexed
from bot.render.sprite import Sketch, Spot, lettering
from bot.render.themes import BLACK, Colour, Look, mix

NUMBER_SIZE = 31


@cache
def table(look: Look, layout: Layout) -> Image.Image:
    board = Image.new("RGB", (WIDTH, HEIGHT), look.frame)
    draw = ImageDraw.Draw(board, "RGBA")
    draw.rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=look.bevel, width=2)
    halves = [_box(half(right), HALF, HEIGHT - 2 * EDGE) for right in (False, True)]
    trays = [
        _box((layout.tray_x, inward(near, TRAY_LENGTH / 2)), TRAY_WIDTH, TRAY_LENGTH)
        for near in (False, True)
    ]
    for box in halves + trays:
        draw.rectangle(box, look.felt if box in halves else look.well)
    for point in range(1, 25):
        near = point <= 12
        spike = _spike(look.points[point % 2], near)
        _paste(board, spike, (layout.x(point), inward(near, POINT_LENGTH / 2)))
        number = lettering(str(point), NUMBER_SIZE, look.lettering)
        _paste(board, number.image, layout.number(point))
    for box in halves + trays:
        _sink(draw, box, look)
    return indexed(board, look)


def _box(middle: Spot, width: int, height: int) -> tuple[int, int, int, int]:
    left, top = int(middle[0] - width / 2), int(middle[1] - height / 2)
    return left, top, left + width - 1, top + height - 1


def _paste(board: Image.Image, image: Image.Image, middle: Spot) -> None:
    board.paste(image, _box(middle, *image.size)[:2], image)


@cache
def _spike(colour: Colour, near: bool) -> Image.Image:
    sketch = Sketch(POINT, POINT_LENGTH)
    base = POINT_LENGTH / 2 if near else -POINT_LENGTH / 2
    sketch.polygon([(1 - POINT / 2, base), (POINT / 2 - 1, base), (0, -base)], colour)
    return sketch.done().image


def _sink(draw: ImageDraw.ImageDraw, box: tuple[int, int, int, int], look: Look) -> None:
    """Set a field into the frame, with light from above."""
    left, top, right, bottom = box
    draw.rectangle((left - 2, top - 2, right + 2, bottom + 2), outline=look.bevel, width=2)
    draw.rectangle((left - 2, top - 2, right + 2, top - 1), mix(look.frame, BLACK, 0.5))
    for depth, darkness in enumerate((85, 64, 43, 21)):
        draw.rectangle((left, top + 2 * depth, right, top + 2 * depth + 1), (*BLACK, darkness))
        for x in (left + depth, right - depth):
            draw.line((x, top, x, bottom), (*BLACK, darkness))
