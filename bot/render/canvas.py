"""A picture in a theme's palette, on which sprites are laid.

Smooth edges need blending in RGB, which is slow. But a sprite mostly lands on ground that it has
covered before, so the blends are cached.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, cast

from PIL import Image

from bot.render.palette import coloured, indexed, palette
from bot.render.png import indexed_png, scanlines
from bot.render.sprite import Box, Spot, Sprite
from bot.render.themes import Look

_Pixels = Any
"""An image's `im`, for which Pillow has no types."""


@dataclass(frozen=True, eq=False)
class Ground:
    """A background of palette indexes that is never changed."""

    image: Image.Image
    look: Look

    @cached_property
    def rows(self) -> bytes:
        # Pillow wants room for a whole last row after the first pixel.
        return scanlines(self.image) + b"\0"


class Canvas:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self.look = ground.look
        # The picture is drawn straight into a PNG's rows, which saves copying it three times.
        self._rows = memoryview(bytearray(ground.rows))
        size, pixels = ground.image.size, cast(bytearray, self._rows[1:])
        self.image = Image.frombuffer("L", size, pixels, "raw", "L", size[0] + 1, 1)
        self.image.readonly = False
        # A board is some sixty pastes, and `Image.paste` spends most of its time on checks.
        self._paste = self.image.im.paste

    def lay(self, sprite: Sprite, middle: Spot) -> None:
        """Blend a sprite with whatever is there."""
        box = sprite.box(middle)
        self._paste(_blended(sprite, self._under(box), self.look), box)

    def place(self, sprite: Sprite, middle: Spot) -> None:
        """A quicker `lay`, for where the ground is still bare."""
        self._paste(*_placed(sprite, middle, self._ground))

    def dot(self, sprite: Sprite, middles: Iterable[Spot]) -> None:
        """A quicker `lay`, for a small sprite whose dark outline can do without blending."""
        patch, mask = _cut_out(sprite, self.look)
        for middle in middles:
            self._paste(patch, sprite.box(middle), mask)

    def _under(self, box: Box) -> bytes:
        (left, top, right, bottom), (width, height) = box, self._ground.image.size
        if left < 0 or top < 0 or right > width or bottom > height:
            return self.image.crop(box).tobytes()
        rows, stride, length = self._rows, width + 1, right - left
        starts = range(top * stride + left + 1, bottom * stride, stride)
        return b"".join([rows[start : start + length] for start in starts])

    def png(self) -> bytes:
        return indexed_png(self._rows[:-1], self.image.size, palette(self.look))


def _blend(sprite: Sprite, under: Image.Image, look: Look) -> Image.Image:
    patch = coloured(under, look).convert("RGB")
    patch.paste(sprite.image, mask=sprite.image)
    return indexed(patch, look)


@lru_cache(maxsize=2048)
def _blended(sprite: Sprite, under: bytes, look: Look) -> _Pixels:
    return _blend(sprite, Image.frombytes("L", sprite.size, under), look).im


@lru_cache(maxsize=4096)
def _placed(sprite: Sprite, middle: Spot, ground: Ground) -> tuple[_Pixels, Box]:
    box = sprite.box(middle)
    return _blend(sprite, ground.image.crop(box), ground.look).im, box


@lru_cache(maxsize=1024)
def _cut_out(sprite: Sprite, look: Look) -> tuple[_Pixels, _Pixels]:
    patch = Image.new("RGB", sprite.image.size, look.felt)
    patch.paste(sprite.image, mask=sprite.image)
    mask = sprite.image.getchannel("A").point([0] * 80 + [255] * 176, "1")
    return indexed(patch, look).im, mask.im
