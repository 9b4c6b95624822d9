"""One fixed palette a theme: a picture of one byte a pixel is far smaller and quicker to pack."""

from functools import cache
from itertools import combinations

from PIL import Image

from bot.render.themes import BLACK, WHITE, Colour, Look, mix

UNUSED = 255
"""No picture has this index, so an animation can make it transparent."""


def _ramps(look: Look) -> list[tuple[Colour, Colour, int]]:
    """The colours that meet at an edge or in a shadow, and the steps to keep between them."""
    grounds = (look.felt, *look.points)
    marks = (look.past, look.present, look.hit)
    ramps = [(look.frame, look.lettering, 10), (look.frame, BLACK, 8)]
    ramps += [(first, second, 6) for first, second in combinations(grounds, 2)]
    ramps += [(ground, BLACK, 12) for ground in grounds]
    for side in look.sides:
        ramps += [(side.body, side.shine, 8), (side.body, side.shade, 8)]
        ramps += [(side.body, side.ink, 8), (side.shade, side.rim, 4)]
        ramps += [(side.body, ground, 4) for ground in grounds]
    ramps += [(mark, look.well, 6) for mark in marks]
    ramps += [(mark, other, 3) for mark in marks for other in (*grounds, WHITE)]
    return ramps


@cache
def palette(look: Look) -> Image.Image:
    """An image that only carries the palette, as `Image.quantize` wants it."""
    ramps = _ramps(look)
    ends = [end for first, second, _ in ramps for end in (first, second)]
    between = [mix(a, b, step / steps) for a, b, steps in ramps for step in range(1, steps)]
    # Pillow looks colours up by their top six bits, so finer ones could never be chosen.
    colours = dict.fromkeys(bytes(part & 0xFC for part in colour) for colour in ends + between)
    carrier = Image.new("P", (1, 1))
    carrier.putpalette(b"".join(list(colours)[:UNUSED]))
    return carrier


def indexed(picture: Image.Image, look: Look) -> Image.Image:
    """An RGB picture in the theme's palette."""
    return picture.quantize(palette=palette(look), dither=Image.Dither.NONE)
