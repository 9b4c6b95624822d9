"""The signs that lie over the board. Each differs in shape, so none relies on its colour."""

import cmath
import math
from functools import cache, lru_cache

from PIL import Image

from bot.render.layout import CHECKER, HALF
from bot.render.sprite import Sketch, Spot, Sprite, lettering
from bot.render.themes import WHITE, Colour, Look, Material


@cache
def ring(colour: Colour, look: Look) -> Sprite:
    """Round a checker."""
    sketch = Sketch(CHECKER + 8, CHECKER + 8)
    sketch.arc(CHECKER / 2 + 3.5, 9.5, look.well)
    sketch.arc(CHECKER / 2 + 2, 6.5, colour)
    return sketch.done()


@cache
def ghost(colour: Colour, look: Look) -> Sprite:
    """Where a checker stood."""
    sketch = Sketch(CHECKER, CHECKER)
    sketch.disc(CHECKER / 2 - 1, (*look.well, 110))
    for start in range(8, 360, 45):
        sketch.arc(CHECKER / 2 - 2, 4.5, colour, (start, start + 29))
    return sketch.done()


@cache
def bead(colour: Colour, look: Look, radius: float) -> Sprite:
    size = 2 * math.ceil(radius + 1.5)
    sketch = Sketch(size, size)
    sketch.disc(radius + 1.5, look.well)
    sketch.disc(radius, colour)
    return sketch.done()


@lru_cache(maxsize=512)
def arrowhead(colour: Colour, look: Look, degrees: int) -> Sprite:
    turn = cmath.rect(1, math.radians(degrees))
    corners = [corner * turn for corner in (14, -11 + 12j, -6, -11 - 12j)]
    sketch = Sketch(38, 38)
    sketch.polygon([(corner.real, corner.imag) for corner in corners], colour, look.well)
    return sketch.done()


@cache
def burst(look: Look) -> Sprite:
    """Where a blot was hit."""
    rays = [cmath.rect(8.5 if ray % 2 else 17, ray * math.pi / 8) for ray in range(16)]
    sketch = Sketch(40, 40)
    sketch.polygon([(ray.real, ray.imag) for ray in rays], look.hit, WHITE)
    return sketch.done()


@cache
def course(side: Material, look: Look, homeward: int, near: bool) -> Sprite:
    """The mover's way round the board, in small: a horseshoe that ends at the mover's tray."""
    down = 1 if near else -1
    sketch = Sketch(68, 84)

    def at(x: float, y: float) -> Spot:
        return x * homeward, y * down

    bend = (90, 270) if homeward > 0 else (270, 90)
    head = [at(28, 17), at(8, 3), at(8, 31)]
    edge = look.lettering if side is look.sides[1] else look.well
    sketch.polygon(head, edge, edge)
    for ink, grown in ((edge, 2), (side.body, 0)):
        sketch.arc(22 + grown, 10 + 2 * grown, ink, bend, at(-4, 0))
        sketch.slab(29 + grown, 10 + 2 * grown, 0, ink, at(9.5 + grown / 2, -17))
        sketch.slab(15, 10 + 2 * grown, 0, ink, at(2.5, 17))
    sketch.polygon(head, side.body)
    return sketch.done()


@lru_cache(maxsize=256)
def plaque(text: str, ground: Colour, ink: Colour, edge: Colour, size: int = 32) -> Sprite:
    """Words on a plate that fits a half of the board."""
    words = lettering(text, size, ink, HALF - 48)
    width, height = words.image.width + size, size + 18
    sketch = Sketch(width, height, fine=3)
    sketch.slab(width, height, 14, edge)
    sketch.slab(width - 4, height - 4, 12, ground)
    return sketch.done(words)


@cache
def number_tab(point: int, size: int, look: Look) -> Sprite:
    """A point's number, lit."""
    sketch = Sketch(50, 32)
    sketch.slab(50, 32, 8, look.present)
    return sketch.done(lettering(str(point), size - 1, look.well))


@cache
def crawford(look: Look) -> Sprite:
    """Stands in for the cube."""
    plate = plaque("CRAWFORD", look.past, look.well, look.well)
    return Sprite(plate.image.transpose(Image.Transpose.ROTATE_90))
