"""One page of a bracket: its picture, and how each of its players stands."""

from bot.chat import words
from bot.chat.posts import Upload
from bot.core.names import told_apart
from bot.language import _
from bot.play.model.terms import Bracket
from bot.play.words.players import player_name
from bot.tournaments.model import Tournament
from bot.tournaments.posts.bracket_picture import bracket_png
from bot.tournaments.rules import rounds
from bot.tournaments.rules.absences import Absence, absence
from bot.tournaments.rules.draws import Format, Seed
from bot.tournaments.rules.sections import Section
from bot.tournaments.words import progress

# With these, and every letter escaped, the lines still fit an embed.
_MOST_LINES, _LONGEST_NAME, _LONGEST_OPPONENT = 16, 32, 16


def usual_section(tournament: Tournament, sections: list[Section], seed: Seed | None) -> int:
    """Its index: the last that has the player's latest match, or else the leading match."""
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
