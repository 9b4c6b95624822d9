"""A section of a bracket, from left to right."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from unicodedata import normalize

from PIL import Image, ImageDraw

from bot.core.names import told_apart
from bot.render.scene import Theme
from bot.render.sprite import font, in_font
from bot.render.themes import BLACK, LOOKS, mix
from bot.tournaments.rules.absences import Absence, absence
from bot.tournaments.rules.draws import Draw, Pairing, Seed

WIDTH = 880
_MARGIN, _GAP, _ROW, _LINE, _PAD = 8, 20, 114, 46, 8
_TEXT = 36
"""A phone shows the picture 270 pixels wide, and this as 11."""

_LOOK = LOOKS[Theme.CLASSIC]
_GROUND = mix(_LOOK.frame, BLACK, 0.4)
_FAINT = mix(_GROUND, _LOOK.lettering, 0.35)
_BEATEN = mix(_GROUND, _LOOK.lettering, 0.65)
_EMPTY_LINES: dict[Absence | None, str] = {Absence.BYE: "–", Absence.VACANT: "×"}


def bracket_png(
    drawn: Draw, columns: Sequence[Sequence[Pairing]], names: Mapping[Seed, str]
) -> bytes:
    """Up to four rounds. A player whose name the font cannot write is shown by their seed."""
    height = max(len(columns[0]), 2) * _ROW
    picture = Image.new("RGB", (WIDTH, height + 2 * _MARGIN), _GROUND)
    draw = ImageDraw.Draw(picture)
    step = (WIDTH - 2 * _MARGIN + _GAP) / max(len(columns), 2)
    width, left = step - _GAP, (WIDTH + _GAP - step * len(columns)) / 2
    written, gone = {seed: _written(name) for seed, name in names.items()}, drawn.gone
    labels = told_apart(written, lambda text: font(_TEXT).getlength(text) <= width - 2 * _PAD)

    def middle(depth: int, row: int) -> float:
        return _MARGIN + height * (row + 0.5) / len(columns[depth])

    for depth, column in enumerate(columns):
        for row, pairing in enumerate(column):
            x, y = left + depth * step, middle(depth, row)
            if depth + 1 < len(columns):
                onward = middle(depth + 1, row * len(columns[depth + 1]) // len(column))
                bend = x + width + _GAP / 2
                path = (x + width, y), (bend, y), (bend, onward), (x + step, onward)
                draw.line(path, _LOOK.present if pairing.winner else _FAINT, 4, joint="curve")
            for side, seed in enumerate(pairing.seeds):
                top = y + (side - 1) * _LINE
                # Filled for a player who won or still plays, and hollow for one who lost or left.
                plays = seed and not pairing.done and seed not in gone
                won = seed and seed == pairing.winner
                fill = _LOOK.present if won else _LOOK.lettering if plays else None
                box = x, top + side, x + width, top + _LINE - 1 + side
                draw.rounded_rectangle(box, 8, fill or _GROUND, fill or _FAINT, 2)
                missing = absence(drawn, pairing, seed)
                label = labels[seed] if seed else _EMPTY_LINES.get(missing, "")
                at = x + _PAD, top + _LINE / 2
                draw.text(at, label, BLACK if fill else _BEATEN, font(_TEXT), "lm")
                if seed and missing:
                    draw.line((at, (at[0] + font(_TEXT).getlength(label), at[1])), _BEATEN, 4)
    file = BytesIO()
    picture.quantize(64, Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _written(name: str) -> str:
    """Without the symbols that the font lacks, such as emoji. Empty if it lacks a letter."""
    name = normalize("NFC", name)
    if not all(in_font(letter) for letter in name if letter.isalnum()):
        return ""
    return " ".join("".join(filter(in_font, name)).split())
