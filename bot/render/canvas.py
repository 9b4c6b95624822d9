"""A picture in a theme's palette, on which sprites are laid."""

from functools import lru_cache
from io import BytesIO

from PIL import Image

from bot.render.palette import indexed, palette
from bot.render.sprite import Spot, Sprite
from bot.render.themes import Look


class Canvas:
    def __init__(self, ground: Image.Image, look: Look) -> None:
        self.image = ground.copy()
        self.look = look

    def lay(self, sprite: Sprite, middle: Spot) -> None:
        width, height = sprite.image.size
        left, top = int(middle[0] - width / 2), int(middle[1] - height / 2)
        box = left, top, left + width, top + height
        self.image.paste(_blended(sprite, self.image.crop(box).tobytes(), self.look), box)

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG", compress_level=2)
        return file.getvalue()


# Smooth edges need blending in RGB, which is slow; but a sprite mostly lands on ground it has
# covered before.
@lru_cache(maxsize=2048)
def _blended(sprite: Sprite, ground: bytes, look: Look) -> Image.Image:
    patch = Image.frombytes("P", sprite.image.size, ground)
    patch.putpalette(palette(look).palette or b"")
    patch = patch.convert("RGB")
    patch.paste(sprite.image, mask=sprite.image)
    return indexed(patch, look)
