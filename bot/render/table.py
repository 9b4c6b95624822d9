"""The empty board."""

from functools import cache
from random import Random

from PIL import Image, ImageDraw

from bot.render.canvas import Background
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
from bot.render.sprite import Box, Sketch, Sprite, box_round, lettering
from bot.render.themes import BLACK, Colour, Look

NUMBER_SIZE = 31


@cache
def table(look: Look, layout: Layout) -> Background:
    board = _frame(look)
    draw = ImageDraw.Draw(board, "RGBA")
    halves = [box_round(half(right), HALF, HEIGHT - 2 * EDGE) for right in (False, True)]
    trays = [
        box_round((layout.tray_x, inward(near, TRAY_LENGTH / 2)), TRAY_WIDTH, TRAY_LENGTH)
        for near in (False, True)
    ]
    for box in halves + trays:
        board.paste(look.felt if box in halves else look.tray, box)
        _sink(draw, box, look)
    for point in range(1, 25):
        near = point <= 12
        spike = _spike(look.points[point % 2], near)
        number = lettering(str(point), NUMBER_SIZE, look.lettering)
        middle = layout.x(point), inward(near, POINT_LENGTH / 2)
        board.paste(spike.image, spike.box(middle), spike.image)
        board.paste(number.image, number.box(layout.number(point)), number.image)
    for left, top, right, _ in halves + trays:
        draw.rectangle((left, top, right - 1, top + 3), (*BLACK, 64))
    return Background(indexed(board, look), look)


def _frame(look: Look) -> Image.Image:
    """The grain runs dead straight, which packs into almost nothing."""
    frame = Image.new("RGB", (WIDTH, HEIGHT), look.frame)
    shades = (look.frame, look.frame, *look.grain)
    streaks = Random(1)
    for x in range(0, WIDTH, 3):
        frame.paste(streaks.choice(shades), (x, EDGE, x + 3, HEIGHT - EDGE))
    for y in (*range(0, EDGE, 2), *range(HEIGHT - EDGE, HEIGHT, 2)):
        frame.paste(streaks.choice(shades), (0, y, WIDTH, y + 2))
    ImageDraw.Draw(frame).rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=look.bevel, width=2)
    return frame


@cache
def _spike(colour: Colour, near: bool) -> Sprite:
    sketch = Sketch(POINT, POINT_LENGTH)
    base = POINT_LENGTH / 2 if near else -POINT_LENGTH / 2
    sketch.polygon([(1 - POINT / 2, base), (POINT / 2 - 1, base), (0, -base)], colour)
    return sketch.done()


def _sink(draw: ImageDraw.ImageDraw, box: Box, look: Look) -> None:
    """Set a field into the frame, with light from above."""
    left, top, right, bottom = box
    draw.rectangle((left - 2, top - 2, right + 1, bottom + 1), outline=look.well, width=2)
    draw.rectangle((left - 2, bottom, right + 1, bottom + 1), look.bevel)
