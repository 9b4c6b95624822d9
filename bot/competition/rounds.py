"""Taking a tournament of any format from one round to the next, and to its winner."""

from dataclasses import replace
from itertools import combinations

from bot.competition import knockout, swiss
from bot.competition.draws import Draw, Format, Pairing, Seed
from bot.competition.tiebreaks import table


def _all_play_all(draw: Draw) -> list[Pairing]:
    pairs = combinations(sorted(set(draw.seeds) - draw.gone), 2)
    return [Pairing.of(1, slot, *pair) for slot, pair in enumerate(pairs)]


_PAIR = {
    Format.KNOCKOUT: knockout.pair,
    Format.SWISS: swiss.pair,
    Format.ROUND_ROBIN: _all_play_all,
}


def advance(draw: Draw) -> Draw:
    """Give the walkovers, and draw rounds until one has a match. If none has, it is over."""
    for pairing in draw.unfinished:
        staying = set(pairing.players) - draw.withdrawn
        if len(staying) < 2:
            draw = draw.with_pairing(pairing.won_by(min(staying, default=None)))
    while not draw.unfinished and draw.round < draw.rounds:
        if not (drawn := _PAIR[draw.format](draw)):
            break
        draw = replace(draw, pairings=(*draw.pairings, *drawn))
    return draw


def champion(draw: Draw) -> Seed | None:
    """Of a draw that is over. None if nobody remains."""
    first = draw.pairings[-1].winner if draw.format is Format.KNOCKOUT else table(draw)[0].seed
    return None if first in draw.gone else first
