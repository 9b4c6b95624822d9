"""What stands in a picture where a word would, so that one picture serves every language."""

from functools import cache

from bot.render.sprite import Sketch, Sprite
from bot.render.themes import Colour

_CLEAR = (0, 0, 0, 0)


@cache
def cup(ink: Colour) -> Sprite:
    """Points won."""
    sketch = Sketch(36, 32)
    for way in (-1, 1):
        sketch.arc(7.5, 3, ink, at=(10 * way, -6))
    sketch.disc(10, ink, (0, -4))
    sketch.slab(20, 11, 0, ink, (0, -9.5))
    sketch.slab(5, 10, 0, ink, (0, 8))
    sketch.slab(18, 4, 1, ink, (0, 13))
    return sketch.done()


@cache
def flag(ink: Colour) -> Sprite:
    """The race's finish: pips to go."""
    sketch = Sketch(32, 32)
    sketch.slab(3, 30, 1, ink, (-14, 0))
    sketch.slab(28, 21, 0, ink, (0, -4.5))
    for row in range(3):
        for column in range(1 - row % 2, 4, 2):
            sketch.slab(6, 6, 0, _CLEAR, (6 * column - 8.5, 6 * row - 10.5))
    return sketch.done()


@cache
def house(ink: Colour) -> Sprite:
    """A home board."""
    sketch = Sketch(36, 32)
    sketch.polygon([(0, -16), (17, 0), (-17, 0)], ink)
    sketch.slab(24, 16, 0, ink, (0, 7))
    sketch.slab(7, 11, 0, _CLEAR, (0, 10))
    return sketch.done()


@cache
def stop(ink: Colour) -> Sprite:
    """Draw the sign that nobody is to act."""
    sketch = Sketch(28, 28)
    sketch.slab(26, 26, 4, ink)
    return sketch.done()


@cache
def barred(ink: Colour) -> Sprite:
    """Lies over the cube in the Crawford game."""
    sketch = Sketch(68, 68)
    sketch.arc(33, 7, ink)
    sketch.polygon([(-23, -18), (-18, -23), (23, 18), (18, 23)], ink)
    return sketch.done()
