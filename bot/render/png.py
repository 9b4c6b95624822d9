"""Packing palette indexes as a PNG. Pillow's own encoder took two thirds of a board's time."""

import struct
import zlib

from PIL import Image

try:
    from isal.isal_zlib import compress as _quickly
except ImportError:  # It has no build for this machine.
    _quickly = zlib.compress

LARGEST_PNG = 50_000
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def scanlines(indexes: Image.Image) -> bytes:
    """As a PNG holds them: each row after the number of its filter, which is 0 for none."""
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
