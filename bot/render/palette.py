"""One fixed palette a theme: a picture of one byte a pixel is far smaller and quicker to pack."""

import struct
import zlib
from functools import cache
from itertools import combinations
from math import dist

from PIL import Image

from bot.render.themes import BLACK, WHITE, Colour, Look, mix

_CLOSEST = 16
"""Shades nearer than this to another add bytes to every picture and nothing that shows."""
try:
    from isal.isal_zlib import compress as _quickly
except ImportError:  # It has no build for this machine.
    _quickly = zlib.compress

LARGEST_PNG = 50_000
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def _ramps(look: Look) -> list[tuple[Colour, Colour, int]]:
    """The colours that meet at an edge or in a shadow, and the steps to keep between them."""
    grounds = (look.felt, *look.points)
    marks = (look.past, look.present, look.hit)
    ramps = [(first, second, 4) for first, second in combinations(grounds, 2)]
    ramps += [(look.frame, look.lettering, 4), (look.frame, BLACK, 2)]
    ramps += [(ground, BLACK, 4) for ground in grounds]
    for side in look.sides:
        ramps += [(side.body, side.shine, 4), (side.body, side.shade, 4)]
        ramps += [(side.body, side.ink, 4), (side.shade, side.rim, 2)]
    ramps += [(side.body, ground, 3) for side in look.sides for ground in grounds]
    ramps += [(mark, look.well, 3) for mark in marks]
    return ramps + [(mark, WHITE, 2) for mark in marks]


@cache
def palette(look: Look) -> bytes:
    """Red, green and blue for each index."""
    ramps = _ramps(look)
    colours = [end for first, second, _ in ramps for end in (first, second)]
    colours += [look.bevel, look.tray, *look.grain]
    for first, second, steps in ramps:
        for step in range(1, steps):
            shade = mix(first, second, step / steps)
            if all(dist(shade, colour) >= _CLOSEST for colour in colours):
                colours.append(shade)
    # Pillow looks colours up by their top six bits, so finer ones could never be chosen.
    return b"".join(dict.fromkeys(bytes(part & 0xFC for part in colour) for colour in colours))


def coloured(indexes: Image.Image, look: Look) -> Image.Image:
    """Palette indexes as a picture."""
    picture = indexes.copy()
    picture.putpalette(palette(look))
    return picture


@cache
def _carrier(look: Look) -> Image.Image:
    return coloured(Image.new("L", (1, 1)), look)


def indexed(picture: Image.Image, look: Look) -> Image.Image:
    """An RGB picture as palette indexes, in mode L, which has no palette to copy at each step."""
    nearest = picture.quantize(palette=_carrier(look), dither=Image.Dither.NONE)
    return Image.frombytes("L", picture.size, nearest.tobytes())


def scanlines(indexes: Image.Image) -> bytes:
    """Lay out the rows as a PNG holds them: each after its filter's number, 0 for none."""
    return indexes.crop((-1, 0, *indexes.size)).tobytes()


def indexed_png(rows: bytes, size: tuple[int, int], palette: bytes) -> bytes:
    header = struct.pack(">IIBB3x", *size, _BITS, _INDEXED)
    before = _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"PLTE", palette)
    # The quick way is enough for all but the busiest boards.
    for compress, level in ((_quickly, 2), (zlib.compress, 7)):
        png = before + _chunk(b"IDAT", compress(rows, level)) + _chunk(b"IEND", b"")
        if len(png) <= LARGEST_PNG:
            break
    return png


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
