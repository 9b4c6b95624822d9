"""The site's icon for a phone's home screen, where an SVG will not do."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw

SIDE = 512


@cache
def icon_png() -> bytes:
    """Draw `icon.svg`, which is 32 units wide."""
    unit = 2 * SIDE // 32
    picture = Image.new("RGB", (2 * SIDE, 2 * SIDE), "#28684c")
    draw = ImageDraw.Draw(picture)
    for left, colour in ((3, "#ccac74"), (16, "#983828")):
        corners = (left, 32), (left + 6.5, 5), (left + 13, 32)
        draw.polygon([(x * unit, y * unit) for x, y in corners], colour)
    draw.circle((22.5 * unit, 24 * unit), 6.5 * unit, "#f4ecdc")
    picture.reduce(2).save(file := BytesIO(), "PNG")
    return file.getvalue()
