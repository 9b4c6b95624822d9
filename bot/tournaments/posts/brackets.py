"""One page of a bracket: its picture, and how each of its players stands."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from unicodedata import normalize

from PIL import Image, ImageDraw

from bot.chat import words
from bot.chat.posts import Upload
from bot.core.people import told_apart
from bot.language import _
from bot.play.model.terms import Bracket
from bot.play.words.players import player_name
from bot.render.scene import Theme
from bot.render.sprite import font, in_font
from bot.render.themes import BLACK, LOOKS, mix
from bot.tournaments.model import Tournament
from bot.tournaments.rules import rounds
from bot.tournaments.rules.absences import Absence, absence
from bot.tournaments.rules.draws import Draw, Format, Pairing, Seed
from bot.tournaments.rules.sections import Section
from bot.tournaments.words import progress

WIDTH = 880
_MARGIN, _GAP, _ROW, _LINE, _PAD = 8, 20, 114, 46, 8
_TEXT = 36
"""A phone shows the picture 270 pixels wide, and this as 11."""

_LOOK = LOOKS[Theme.CLASSIC]
_GROUND = mix(_LOOK.frame, BLACK, 0.4)
_FAINT = mix(_GROUND, _LOOK.lettering, 0.35)
_BEATEN = mix(_GROUND, _LOOK.lettering, 0.65)
_EMPTY_LINES: dict[Absence | None, str] = {Absence.BYE: "–", Absence.VACANT: "×"}
# With these, and every letter escaped, the lines still fit an embed.
_MOST_LINES, _LONGEST_NAME, _LONGEST_OPPONENT = 16, 32, 16


def bracket_png(
    drawn: Draw, columns: Sequence[Sequence[Pairing]], names: Mapping[Seed, str]
) -> bytes:
    """Draw up to four rounds. A player whose name the font cannot write is shown by seed."""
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
    """Drop the symbols that the font lacks, such as emoji. Empty if it lacks a letter."""
    name = normalize("NFC", name)
    if not all(in_font(letter) for letter in name if letter.isalnum()):
        return ""
    return " ".join("".join(filter(in_font, name)).split())


def usual_section(tournament: Tournament, sections: list[Section], seed: Seed | None) -> int:
    """Find the last section that has the player's latest match, or else the leading match."""
    draw = tournament.draw
    if seed:
        shown = draw.of_player(seed)[-1]
    else:
        live = [one for one in draw.unfinished if one.bracket is not Bracket.CONSOLATION]
        shown = (live or draw.unfinished or [draw.in_round(draw.round)[0]])[0]
        if not draw.unfinished and draw.format is Format.DOUBLE_ELIMINATION:
            shown = draw.pairings[-1]
    return max(number for number, one in enumerate(sections) if shown in one.pairings)


def heading(tournament: Tournament, section: Section) -> str:
    first, draw = section.first, tournament.draw
    if first.bracket is Bracket.MAIN and first.round > 1:
        name = _("The last 16")
    elif first.bracket is Bracket.MAIN:
        name = _("Bracket") if draw.format is Format.KNOCKOUT else _("Winners' bracket")
    elif first.bracket is Bracket.CONSOLATION:
        name = _("Consolation, from round {round}", round=first.round)
    elif first.bracket is Bracket.FINAL:
        name = _("Final")
    elif section.pairings[-1].bracket is Bracket.FINAL:
        name = _("Losers' bracket from round {round}, and the final", round=first.round)
    else:
        name = _("Losers' bracket, from round {round}", round=first.round)
    if section.parts == 1:
        return name
    return _(
        "{bracket}, part {part} of {parts}", bracket=name, part=section.part, parts=section.parts
    )


def lines(tournament: Tournament, section: Section) -> list[str]:
    """A small field is listed whole on every page."""
    draw = tournament.draw
    names = {seed: player_name(tournament.entry(seed).name) for seed in draw.seeds}
    short = told_apart(names, lambda text: len(text) <= _LONGEST_OPPONENT)

    def named(seed: Seed) -> str:
        return words.plain(short[seed])

    def in_full(seed: Seed) -> str:
        return words.plain(names[seed][:_LONGEST_NAME])

    def stands_out(seed: Seed) -> bool:
        return rounds.still_in(draw, seed) or tournament.entry(seed) == tournament.champion

    seeds = draw.seeds if draw.size <= _MOST_LINES else section.players
    return [
        f"`#{seed}` {(words.strong if stands_out(seed) else str)(in_full(seed))}"
        f" · {progress(tournament, seed, named)}"
        for seed in sorted(sorted(seeds, key=stands_out, reverse=True)[:_MOST_LINES])
    ]


def picture(tournament: Tournament, section: Section) -> Upload:
    names = {seed: player_name(tournament.entry(seed).name) for seed in section.players}
    alt = _(
        "{heading}. The message lists each player's progress.", heading=heading(tournament, section)
    )
    return Upload("bracket.png", bracket_png(tournament.draw, section.columns, names), alt)


def legend(tournament: Tournament, section: Section) -> list[str]:
    """Explain those of the picture's signs that it has."""
    shown = {absence(tournament.draw, one, seed) for one in section.pairings for seed in one.seeds}
    signs = {
        Absence.BYE: _("– is a bye"),
        Absence.VACANT: _("× is a walkover: no opponent was left"),
        Absence.NO_SHOW: _("Struck out: gave a walkover"),
        Absence.WITHDRAWN: _("Struck out: gave a walkover"),
    }
    return list(dict.fromkeys(text for sign, text in signs.items() if sign in shown))
