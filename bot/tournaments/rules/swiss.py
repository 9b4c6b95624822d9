"""Swiss pairing: like scores meet, nobody meets twice, and nobody has two byes."""

from collections import Counter
from itertools import groupby, zip_longest

from bot.tournaments.rules.draws import Draw, Pairing, Seed

_BYE = 0
# Matching takes cubic time, so everyone is first offered only this many neighbours.
_NEIGHBOURS = 7


def pair(draw: Draw) -> list[Pairing]:
    """The next round; empty if the rules allow none."""
    gone = draw.gone
    wins = Counter(pairing.winner for pairing in draw.pairings)
    ranked = sorted(set(draw.seeds) - gone, key=lambda seed: (-wins[seed], seed))
    if len(ranked) < 2:
        return []
    met = {frozenset(seed or _BYE for seed in pairing.seeds) for pairing in draw.pairings}
    order = _ideal_order(ranked, wins)
    scores = [wins[seed] if seed else wins[ranked[-1]] - 1 for seed in order]
    for reach in (_NEIGHBOURS, len(order)):
        import networkx  # Only here: it takes 13 MB, and most bots never pair a Swiss round.

        graph = networkx.Graph()
        for upper, seed in enumerate(order):
            for lower in range(upper + 1, min(upper + reach + 1, len(order))):
                if frozenset((seed, order[lower])) not in met:
                    # A gap in score outweighs any departure from the ideal order.
                    cost = (scores[upper] - scores[lower]) ** 2 * len(order) ** 2 + lower - upper
                    graph.add_edge(upper, lower, weight=cost)
        matched = sorted(map(sorted, networkx.min_weight_matching(graph)))
        if 2 * len(matched) == len(order):
            return [
                Pairing.of(draw.round + 1, slot, order[upper], order[lower] or None)
                for slot, (upper, lower) in enumerate(matched)
            ]
    return []


def _ideal_order(ranked: list[Seed], wins: Counter[Seed | None]) -> list[Seed]:
    """Neighbours would meet: each score's top half against its bottom, and the last has the bye."""
    playing = len(ranked) // 2 * 2
    order: list[Seed] = []
    for _, level in groupby(ranked[:playing], wins.__getitem__):
        group = list(level)
        if len(order) % 2:
            order.append(group.pop(0))
        half = len(group) // 2
        order += [seed for two in zip_longest(group[:half], group[half:]) for seed in two if seed]
    return order + ([ranked[-1], _BYE] if len(ranked) % 2 else [])
