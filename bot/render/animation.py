"""A game as an animated GIF."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL import GifImagePlugin, Image, ImageChops

from bot.render.board import drawn
from bot.render.palette import coloured, indexed, palette
from bot.render.scene import Scene
from bot.render.themes import LOOKS, Look

FRAME_MS, LAST_FRAME_MS = 1400, 5000
_MOST_FRAMES = (120, 500)
"""At full size, and at half the width. Longer games get a third, to keep the file small."""


def game_gif(scenes: Sequence[Scene]) -> bytes:
    """One frame a scene, all in the theme of the first."""
    if not scenes:
        raise ValueError("An animation needs at least one scene.")
    return b"".join(_blocks(scenes))


def _blocks(scenes: Sequence[Scene]) -> Iterator[bytes]:
    # Frame by frame, because `Image.save` would hold the whole game in memory.
    look = LOOKS[scenes[0].theme]
    clear = len(palette(look)) // 3
    shrink = 1 + bisect_left(_MOST_FRAMES, len(scenes))
    before = None
    for number, scene in enumerate(scenes, 1):
        frame = drawn(replace(scene, theme=scenes[0].theme)).image
        if shrink > 1:
            frame = indexed(coloured(frame, look).convert("RGB").reduce(shrink), look)
        if before is None:
            yield from _header(frame, look)
        patch, corner = (frame, (0, 0)) if before is None else _changes(before, frame, clear)
        duration = LAST_FRAME_MS if number == len(scenes) else FRAME_MS
        yield from GifImagePlugin.getdata(
            patch, corner, duration=duration, transparency=clear, disposal=1
        )
        before = frame
    yield b";"


def _header(frame: Image.Image, look: Look) -> list[bytes]:
    picture = frame.copy()
    picture.putpalette(palette(look).ljust(3 * 256, b"\0"))
    return GifImagePlugin.getheader(picture, info={"loop": 0, "optimize": False})[0]


def _changes(
    before: Image.Image, after: Image.Image, clear: int
) -> tuple[Image.Image, tuple[int, int]]:
    """The part of a frame that changed, clear where it did not, and its corner."""
    difference = ImageChops.difference(before, after)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = after.crop(box)
    patch.paste(clear, mask=difference.crop(box).point([255] + [0] * 255, "1"))
    return patch, box[:2]
