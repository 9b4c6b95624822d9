from io import BytesIO
from random import Random

from PIL import Image

from bot.render.canvas import Canvas
from bot.render.layout import HEIGHT, WIDTH, Layout
from bot.render.marks import burst
from bot.render.palette import coloured, indexed
from bot.render.scene import Theme
from bot.render.table import table
from bot.render.themes import LOOKS


def test_the_png_holds_what_pillow_would_have_drawn_even_over_the_edges():
    look, chance = LOOKS[Theme.CLASSIC], Random(0)
    ground, sprite = table(look, Layout(home_left=False)), burst(look)
    canvas, expected = Canvas(ground), ground.image.copy()
    inside = [(chance.uniform(100, 200), chance.uniform(100, 200)) for _ in range(20)]
    for middle in [(0, 0), (18, 18), (WIDTH, 300), (WIDTH - 18, HEIGHT - 18), *inside]:
        canvas.lay(sprite, middle)
        patch = coloured(expected.crop(sprite.box(middle)), look).convert("RGB")
        patch.paste(sprite.image, mask=sprite.image)
        expected.paste(indexed(patch, look), sprite.box(middle))

    Image.open(BytesIO(canvas.png())).verify()
    packed = Image.open(BytesIO(canvas.png()))
    assert packed.convert("RGB").tobytes() == coloured(expected, look).convert("RGB").tobytes()
    assert Canvas(ground).image.tobytes() == ground.image.tobytes() != expected.tobytes()
