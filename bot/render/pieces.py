"""Checkers, dice and the cube."""

from functools import cache, lru_cache

from PIL import Image

from bot.render.layout import CHECKER, POINT, SLICE, TRAY_WIDTH
from bot.render.sprite import Sketch, Sprite, lettering
from bot.render.themes import BLACK, Colour, Material

_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(x, y) for x in (-1, 1) for y in (-1, 1)],
    5: [(0, 0), *((x, y) for x in (-1, 1) for y in (-1, 1))],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
_SHADOW = 4


@cache
def checker(side: Material, dished: bool = True) -> Sprite:
    """One that carries a count is flat, to keep the digits clear."""
    radius = CHECKER / 2
    sketch = Sketch(POINT, CHECKER + 2 * _SHADOW)
    sketch.disc(radius, (*BLACK, 120), (0, 2.5))
    sketch.disc(radius, side.rim)
    sketch.lit_disc(radius - 1.5, side.shine, side.shade)
    sketch.disc(radius - 4, side.body)
    if dished:
        sketch.lit_disc(radius - 9, side.shade, side.shine)
        sketch.disc(radius - 11.5, side.body)
    return sketch.done()


@cache
def stack(side: Material, count: int, most: int, rising: bool) -> Sprite:
    """A row of checkers that grows up or down. Beyond `most`, the last shows the count."""
    drawn = min(count, most)
    image = Image.new("RGBA", (POINT, CHECKER * drawn + 2 * _SHADOW))
    last = 0 if rising else drawn - 1
    for row in range(drawn):
        counted = row == last and count > most
        image.alpha_composite(checker(side, not counted).image, (0, CHECKER * row))
        if counted:
            digits = lettering(str(count), 36, side.ink, CHECKER - 12).image
            top = CHECKER * row + _SHADOW + (CHECKER - digits.height) // 2
            image.alpha_composite(digits, ((POINT - digits.width) // 2, top))
    return Sprite(image)


@cache
def borne_off(side: Material, count: int) -> Sprite:
    """Checkers on edge, as they lie in a tray."""
    sketch = Sketch(TRAY_WIDTH, SLICE)
    sketch.slab(CHECKER - 2, SLICE - 1, 4, side.rim)
    sketch.slab(CHECKER - 4, SLICE - 3, 3, side.shine)
    sketch.slab(CHECKER - 4, SLICE - 6, 3, side.shade, (0, 1.5))
    sketch.slab(CHECKER - 4, SLICE - 8, 1, side.body)
    one = sketch.done().image
    image = Image.new("RGBA", (TRAY_WIDTH, SLICE * count))
    for row in range(count):
        image.paste(one, (0, SLICE * row))
    return Sprite(image)


def _block(side: Material, size: int, halo: Colour | None = None) -> Sketch:
    sketch = Sketch(size + 10, size + 10)
    corner = size / 5
    if halo:
        sketch.slab(size + 6, size + 6, corner + 3, halo)
    else:
        sketch.slab(size + 2, size + 1, corner + 1, (*BLACK, 85), (0, 2.5))
    sketch.slab(size, size, corner, side.rim)
    sketch.slab(size - 3, size - 3, corner - 1.5, side.shade)
    sketch.slab(size - 3, size - 7, corner - 1.5, side.shine, (0, -2))
    sketch.slab(size - 4, size - 9, corner - 2, side.body, (0, -0.5))
    return sketch


@cache
def die(side: Material, face: int, size: int, halo: Colour | None) -> Sprite:
    """Draw a die. Without a halo it has been used, and fades."""
    sketch = _block(side, size, halo)
    for x, y in _PIPS[face]:
        sketch.disc(size * 0.098, side.ink, (x * size * 0.245, y * size * 0.245 - 0.5))
    image = sketch.done().image
    if not halo:
        image.putalpha(image.getchannel("A").point(lambda alpha: alpha * 0.5))
    return Sprite(image)


@cache
def unrolled_die(side: Material, size: int) -> Sprite:
    return _block(side, size).done(lettering("?", round(size * 0.74), side.ink))


@lru_cache(maxsize=64)
def cube(light: Material, value: int, size: int, halo: Colour | None = None) -> Sprite:
    digits = lettering(str(value), round(size * 0.74), light.ink, size - 10)
    return _block(light, size, halo).done(digits)
