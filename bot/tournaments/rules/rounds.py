"""Taking a tournament of any format from one match to the next, and to its winner."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from bot.tournaments.rules import knockout, swiss
from bot.tournaments.rules.draws import Draw, Format, Pairing, Seed
from bot.tournaments.rules.tiebreaks import table


def _all_play_all(draw: Draw) -> list[Pairing]:
    pairs = combinations(sorted(set(draw.seeds) - draw.gone), 2)
    return [Pairing.of(1, slot, *pair) for slot, pair in enumerate(pairs)]


def _next_pairings(draw: Draw) -> list[Pairing]:
    if draw.format.has_bracket:
        return knockout.pair(draw)
    if draw.unfinished or draw.round >= draw.rounds:
        return []
    return swiss.pair(draw) if draw.format is Format.SWISS else _all_play_all(draw)


def advance(draw: Draw) -> Draw:
    """Give the walkovers, and draw all that can be drawn. If that leaves no match, it is over."""
    out = draw.withdrawn if draw.has_rounds else draw.gone
    for pairing in draw.unfinished:
        staying = set(pairing.players) - out
        if len(staying) < 2:
            draw = draw.with_pairing(pairing.won_by(min(staying, default=None)))
    while drawn := _next_pairings(draw):
        pairings = sorted((*draw.pairings, *drawn), key=lambda pairing: pairing.spot)
        draw = replace(draw, pairings=tuple(pairings))
    return draw


def to_open(draw: Draw) -> list[Pairing]:
    """The pairings that should have a match by now, and have none."""
    waiting = [pairing for pairing in draw.unfinished if pairing.match_id is None]
    if draw.has_rounds:
        return waiting
    busy = {seed for one in draw.unfinished if one.match_id for seed in one.players}
    played = Counter(seed for one in draw.pairings if one.done for seed in one.players)
    free = []
    # In a round robin those who have played least go first, so that all finish at about one time.
    for pairing in sorted(waiting, key=lambda one: sum(played[seed] for seed in one.players)):
        if busy.isdisjoint(pairing.players):
            busy.update(pairing.players)
            free.append(pairing)
    return sorted(free, key=lambda pairing: pairing.spot)


def champion(draw: Draw) -> Seed | None:
    """Find the champion. None until it is decided, or if nobody remains."""
    if draw.format.has_bracket:
        final = knockout.last_final(draw)
        first = final.winner if final else None
        if draw.consolation:  # Which may go on after the champion has left.
            return first
    else:
        first = None if draw.unfinished else table(draw)[0].seed
    return None if first in draw.gone else first


def still_in(draw: Draw, seed: Seed) -> bool:
    """Whether they have more to play, or a place in a table to give up."""
    if seed in draw.gone:
        return False
    if not (draw.format.has_bracket and draw.pairings):
        return True
    return not draw.of_player(seed)[-1].done or knockout.awaited(draw, seed) is not None


def with_latecomer(draw: Draw) -> Draw | None:
    """Add a seed, in the place of a first-round bye that has not yet led to a match.

    The best seeds keep their byes longest. None if there is no such bye.
    """
    gone, larger = draw.gone, replace(draw, size=draw.size + 1)
    byes = [one for one in draw.in_round(1) if one.bye and one.winner and one.winner not in gone]
    for bye in sorted(byes, key=lambda one: one.players, reverse=True):
        met = Pairing.at(bye.spot, bye.winner, larger.size)
        if draw.format is Format.SWISS:
            return larger.with_pairing(met) if draw.round == 1 and draw.unfinished else None
        if filled := knockout.corrected(larger, met):
            return filled
    return None
