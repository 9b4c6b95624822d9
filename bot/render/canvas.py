"""A picture in a theme's palette, on which sprites are laid.

Smooth edges need blending in RGB, which is slow. But a sprite mostly lands on ground that it has
covered before, so the blends are cached.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from bot.render.palette import coloured, indexed, indexed_png, palette, scanlines
from bot.render.sprite import Box, Spot, Sprite
from bot.render.themes import Look


@dataclass(frozen=True, eq=False)
class Background:
    """A background of palette indexes that is never changed."""

    image: Image.Image
    look: Look


class Canvas:
    def __init__(self, ground: Background) -> None:
        self._ground, self.look, self.image = ground, ground.look, ground.image.copy()

    def lay(self, sprite: Sprite, middle: Spot) -> None:
        """Blend a sprite with whatever is there."""
        box = sprite.box(middle)
        self.image.paste(_blended(sprite, self.image.crop(box).tobytes(), self.look), box)

    def place(self, sprite: Sprite, middle: Spot) -> None:
        """A quicker `lay`, for where the ground is still bare."""
        self.image.paste(*_placed(sprite, middle, self._ground))

    def dot(self, sprite: Sprite, middles: Iterable[Spot]) -> None:
        """A quicker `lay`, for a small sprite whose dark outline can do without blending."""
        patch, mask = _cut_out(sprite, self.look)
        for middle in middles:
            self.image.paste(patch, sprite.box(middle), mask)

    def png(self) -> bytes:
        return indexed_png(scanlines(self.image), self.image.size, palette(self.look))


def _blend(sprite: Sprite, under: Image.Image, look: Look) -> Image.Image:
    patch = coloured(under, look).convert("RGB")
    patch.paste(sprite.image, mask=sprite.image)
    return indexed(patch, look)


@lru_cache(maxsize=2048)
def _blended(sprite: Sprite, under: bytes, look: Look) -> Image.Image:
    return _blend(sprite, Image.frombytes("L", sprite.size, under), look)


@lru_cache(maxsize=4096)
def _placed(sprite: Sprite, middle: Spot, ground: Background) -> tuple[Image.Image, Box]:
    box = sprite.box(middle)
    return _blend(sprite, ground.image.crop(box), ground.look), box


@lru_cache(maxsize=1024)
def _cut_out(sprite: Sprite, look: Look) -> tuple[Image.Image, Image.Image]:
    patch = Image.new("RGB", sprite.image.size, look.felt)
    patch.paste(sprite.image, mask=sprite.image)
    mask = sprite.image.getchannel("A").point([0] * 80 + [255] * 176, "1")
    return indexed(patch, look), mask
