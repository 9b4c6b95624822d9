"""The signs that lie over the board. Each differs in shape, so none relies on its colour."""

import cmath
import math
from functools import cache, lru_cache

from bot.render.layout import CHECKER
from bot.render.sprite import Sketch, Spot, Sprite, lettering
from bot.render.themes import BLACK, Colour, Look


@cache
def ring(look: Look) -> Sprite:
    """Round a checker that can move."""
    sketch = Sketch(CHECKER + 8, CHECKER + 8)
    sketch.arc(CHECKER / 2 + 3.5, 10, look.well)
    sketch.arc(CHECKER / 2 + 2, 6.5, look.present)
    return sketch.done()


@cache
def ghost(colour: Colour, look: Look) -> Sprite:
    """Where a checker stood."""
    sketch = Sketch(CHECKER, CHECKER)
    sketch.disc(CHECKER / 2 - 1, (*BLACK, 128))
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
    """Where a blot was hit, and on that blot on the bar."""
    rays = [cmath.rect(7 if ray % 2 else 14.5, ray * math.pi / 8) for ray in range(16)]
    sketch = Sketch(36, 36)
    sketch.polygon([(ray.real, ray.imag) for ray in rays], look.hit, look.well)
    return sketch.done()


@cache
def course(colour: Colour, homeward: int, near: bool) -> Sprite:
    """The mover's way round the board, in small: a horseshoe that ends at the mover's tray."""

    def at(x: float, y: float) -> Spot:
        return x * homeward, y if near else -y

    sketch = Sketch(60, 68)
    sketch.arc(22, 8, colour, (90, 270) if homeward > 0 else (270, 90), at(-3, -4))
    sketch.slab(26, 8, 0, colour, at(9, -22))
    sketch.slab(14, 8, 0, colour, at(3, 14))
    sketch.polygon([at(27, 14), at(7, 1), at(7, 27)], colour)
    return sketch.done()


@cache
def pointer(colour: Colour, way: int) -> Sprite:
    """Points left (-1) or right (1) between the numbers."""
    sketch = Sketch(36, 24)
    sketch.slab(20, 7, 0, colour, (-6 * way, 0))
    sketch.polygon([(17 * way, 0), (way, -11), (way, 11)], colour)
    return sketch.done()


@lru_cache(maxsize=256)
def plaque(ground: Colour, edge: Colour, *signs: Sprite) -> Sprite:
    """Symbols and figures side by side on a plate."""
    gap, height = 8, 50
    width = sum(sign.image.width + gap for sign in signs) + 3 * gap
    sketch = Sketch(width, height, fine=3)
    sketch.slab(width, height, 14, edge)
    sketch.slab(width - 4, height - 4, 12, ground)
    plate, left = sketch.done(), 2 * gap
    for sign in signs:
        plate.image.alpha_composite(sign.image, (left, (height - sign.image.height) // 2))
        left += sign.image.width + gap
    return plate


@cache
def number_tab(point: int, size: int, look: Look) -> Sprite:
    """A point's number, lit."""
    sketch = Sketch(50, 32)
    sketch.slab(50, 32, 8, look.present)
    return sketch.done(lettering(str(point), size - 1, look.well))
