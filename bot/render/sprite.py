"""Small pictures with smooth edges: shapes drawn large and then reduced, and lettering."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from bot.render.themes import Colour

Spot = tuple[float, float]
Box = tuple[int, int, int, int]
Ink = Colour | tuple[int, int, int, int]

_FINE = 4
_FONT = (files(__package__) / "font" / "Roboto-Bold.ttf").read_bytes()


@dataclass(frozen=True, eq=False)
class Sprite:
    """An RGBA image that is never changed, so its identity can key a cache."""

    image: Image.Image

    @cached_property
    def size(self) -> tuple[int, int]:
        return self.image.size

    def box(self, middle: Spot) -> Box:
        return box_round(middle, *self.size)


def box_round(middle: Spot, width: int, height: int) -> Box:
    """Left, top, right and bottom; the last two lie just outside."""
    left, top = int(middle[0] - width / 2), int(middle[1] - height / 2)
    return left, top, left + width, top + height


class Sketch:
    """A sprite in the making. Its middle is (0, 0), and a shape replaces what lies under it."""

    def __init__(self, width: int, height: int, fine: int = _FINE) -> None:
        self._fine = fine
        self._image = Image.new("RGBA", (width * fine, height * fine))
        self._draw = ImageDraw.Draw(self._image)

    def _at(self, x: float, y: float) -> tuple[int, int]:
        width, height = self._image.size
        return round(x * self._fine + width / 2), round(y * self._fine + height / 2)

    def _box(self, width: float, height: float, at: Spot) -> Box:
        right, bottom = self._at(at[0] + width / 2, at[1] + height / 2)
        return (*self._at(at[0] - width / 2, at[1] - height / 2), right - 1, bottom - 1)

    def disc(self, radius: float, ink: Ink, at: Spot = (0, 0)) -> None:
        self._draw.ellipse(self._box(2 * radius, 2 * radius, at), ink)

    def arc(
        self, radius: float, width: float, ink: Ink, degrees: Spot = (0, 360), at: Spot = (0, 0)
    ) -> None:
        """Draw an arc. `radius` is the outer one, and the degrees run clockwise from the right."""
        box = self._box(2 * radius, 2 * radius, at)
        self._draw.arc(box, *degrees, ink, round(width * self._fine))

    def slab(self, width: float, height: float, corner: float, ink: Ink, at: Spot = (0, 0)) -> None:
        self._draw.rounded_rectangle(self._box(width, height, at), round(corner * self._fine), ink)

    def polygon(self, corners: Iterable[Spot], ink: Ink, outline: Ink | None = None) -> None:
        spots = [self._at(*corner) for corner in corners]
        if outline:
            self._draw.line(spots + spots[:2], outline, 4 * self._fine, joint="curve")
        self._draw.polygon(spots, ink)

    def lit_disc(self, radius: float, top: Colour, bottom: Colour) -> None:
        """A disc that shades from one colour down to another."""
        size = round(2 * radius * self._fine)
        fill = Image.new("RGBA", (size, size), top)
        fill.paste(bottom, mask=Image.linear_gradient("L").resize(fill.size))
        mask = Image.new("L", fill.size)
        ImageDraw.Draw(mask).ellipse((0, 0, size - 1, size - 1), 255)
        self._image.paste(fill, self._at(-radius, -radius), mask)

    def done(self, label: Sprite | None = None) -> Sprite:
        """The finished sprite, with a label in its middle."""
        image = self._image.reduce(self._fine)
        if label:
            width, height = label.image.size
            corner = (image.width - width) // 2, (image.height - height) // 2
            image.alpha_composite(label.image, corner)
        return Sprite(image)


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so pictures are the same everywhere.
    return ImageFont.truetype(BytesIO(_FONT), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def in_font(letter: str) -> bool:
    def shape(one: str) -> bytes:
        return bytes(font(36).getmask(one))

    return letter in " \xa0\u202f" or shape(letter) != shape("\uffff")


@lru_cache(maxsize=1024)
def lettering(text: str, size: int, ink: Colour, room: int = 800) -> Sprite:
    """One line, centred on its capitals, and made smaller if it is wider than `room`."""
    while size > 8 and font(size).getlength(text) > room:
        size -= 1
    capitals = round(size * 0.71)
    margin = size // 4
    mask = Image.new("L", (round(font(size).getlength(text)) + 2, capitals + 2 * margin))
    ImageDraw.Draw(mask).text((1, margin + capitals), text, 255, font(size), anchor="ls")
    image = Image.new("RGBA", mask.size, ink)
    image.putalpha(mask)
    return Sprite(image)
