"""A section of a knockout's bracket. It shows seeds: no small font covers everyone's name."""

from collections.abc import Collection, Sequence
from io import BytesIO

from PIL import Image, ImageDraw

from bot.competition.draws import Pairing, Seed
from bot.render.scene import Theme
from bot.render.sprite import Spot, box_round, font
from bot.render.themes import BLACK, LOOKS, Colour, mix

WIDTH = 880
_MARGIN, _ROW = 10, 68
_CHIP = 84, 58
_TEXT = 44
"""A phone shows the picture 270 pixels wide, and this as 13."""

_LOOK = LOOKS[Theme.CLASSIC]
_GROUND = mix(_LOOK.frame, BLACK, 0.4)
_FAINT = mix(_GROUND, _LOOK.lettering, 0.35)
_BEATEN = mix(_GROUND, _LOOK.lettering, 0.65)


def bracket_png(columns: Sequence[Sequence[Pairing]], gone: Collection[Seed]) -> bytes:
    """Up to four rounds, which close in from both sides on their one winner."""
    height = max(len(columns[0]), 4) * _ROW + 2 * _MARGIN
    picture = Image.new("RGB", (WIDTH, height), _GROUND)
    draw = ImageDraw.Draw(picture)

    def spot(depth: int, line: int) -> Spot:
        lines = 2 ** (len(columns) - depth)
        a_side = max(lines // 2, 1)
        edge = _MARGIN + _CHIP[0] / 2
        x = edge + (WIDTH / 2 - edge) * depth / len(columns)
        y = _MARGIN + (height - 2 * _MARGIN) * (line % a_side + 0.5) / a_side
        return (WIDTH - x if line >= a_side else x), y

    chips = []
    for depth, column in enumerate(columns):
        for slot, pairing in enumerate(column):
            onward = spot(depth + 1, slot)
            for side, seed in enumerate(pairing.seeds):
                if seed is None and pairing.done and depth == 0:
                    continue
                at, won = spot(depth, 2 * slot + side), bool(seed and seed == pairing.winner)
                path = at, (onward[0], at[1]), onward
                draw.line(path, _LOOK.present if won else _FAINT, 7 if won else 4, joint="curve")
                plays = not pairing.done and seed not in gone
                chips.append((at, seed, _LOOK.lettering if won or plays else None))
    for chip in [*chips, (spot(len(columns), 0), columns[-1][0].winner, _LOOK.present)]:
        _draw_chip(draw, *chip)
    file = BytesIO()
    picture.quantize(64, Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _draw_chip(draw: ImageDraw.ImageDraw, at: Spot, seed: Seed | None, fill: Colour | None) -> None:
    """Filled for a player who won or still plays, and hollow for one who lost or left."""
    fill = fill if seed else None
    draw.rounded_rectangle(box_round(at, *_CHIP), 14, fill or _GROUND, fill or _FAINT, 3)
    if seed:
        draw.text(at, str(seed), BLACK if fill else _BEATEN, font(_TEXT), "mm")
