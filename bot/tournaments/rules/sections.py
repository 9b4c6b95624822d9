"""A bracket, cut into pieces that a phone can show."""

from dataclasses import dataclass
from itertools import groupby

from bot.play.model.terms import Bracket
from bot.tournaments.rules import knockout
from bot.tournaments.rules.draws import Draw, Pairing, Seed, Spot

_COLUMNS, _ROWS = 4, 8

Columns = list[list[Pairing]]
"""By round."""


@dataclass(frozen=True, slots=True)
class Section:
    """At most four rounds, from at most 16 lines."""

    columns: Columns
    part: int = 1
    parts: int = 1
    """Of those rounds."""

    @property
    def first(self) -> Pairing:
        return self.columns[0][0]

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for column in self.columns for pairing in column]

    @property
    def players(self) -> list[Seed]:
        return sorted({seed for pairing in self.pairings for seed in pairing.players})


def whole(draw: Draw) -> Columns:
    """Lay out every round. A match that is not yet drawn holds its players who are known."""
    shown, gone = draw.by_spot(), draw.gone
    for spot, feeds in knockout.layout(draw).items():
        if spot not in shown and spot != knockout.SECOND_FINAL:
            players = (feed.player(shown[feed.source]) for feed in feeds)
            first, second = (None if seed in gone else seed for seed in players)
            shown[spot] = Pairing(spot.round, spot.slot, (first, second), bracket=spot.bracket)
    rounds = groupby(sorted(shown), lambda spot: (spot.bracket, spot.round))
    return [[shown[Spot(*spot)] for spot in spots] for _, spots in rounds]


def current(columns: Columns) -> int:
    """The index of the first round with a match to play, or else of the last with a player."""
    reached = 0
    for index, column in enumerate(columns):
        if any(not (one.done or one.bye) for one in column):
            return index
        if any(one.players for one in column):
            reached = index
    return reached


def sections(draw: Draw) -> list[Section]:
    """The main bracket's parts, its last 16, and then any other bracket, which leads to a final."""
    columns = whole(draw)
    main = [column for column in columns if column[0].bracket is Bracket.MAIN]
    rest = columns[len(main) :]
    runs = [main[:_COLUMNS], main[-_COLUMNS:]] if len(main) > _COLUMNS else [main]
    # The last is filled up with rounds from the one before, so that no final stands alone.
    runs += [rest[: first + _COLUMNS][-_COLUMNS:] for first in range(0, len(rest), _COLUMNS)]
    return [section for run in runs for section in _parts(run)]


def _parts(run: Columns) -> list[Section]:
    parts = max(len(run[0]) // _ROWS, 1)
    return [
        Section([c[len(c) * n // parts : len(c) * (n + 1) // parts] for c in run], n + 1, parts)
        for n in range(parts)
    ]
