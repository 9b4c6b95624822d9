"""Who plays in which division of a league's next season. Players are any distinct numbers."""

from collections.abc import Mapping, Sequence
from itertools import islice, pairwise
from math import ceil

from bot.tournaments.rules.draws import Format

LARGEST = Format.ROUND_ROBIN.most_players

Divisions = list[list[int]]
"""The top division first."""


def line_up(
    tables: Sequence[Sequence[int | None]],
    newcomers: Sequence[int],
    placed: Mapping[int, int],
    size: int,
    movers: int,
) -> Divisions:
    """Line up from last season's finishing orders, with None for whoever has left.

    Newcomers, the best first, start at the bottom, and a gap is filled from below. A player who
    is `placed` in a division (from 1) goes there and displaces nobody. Fewer than two players
    make no division.
    """
    ladder = [*_after_moves(tables, movers), *newcomers]
    if len(ladder) < 2:
        return []
    rest = iter(ladder)
    divisions = [list(islice(rest, len(table))) for table in tables[:-1]]
    divisions += _cut(list(rest), size)
    divisions = [[player for player in one if player not in placed] for one in divisions]
    divisions += [[] for _ in range(max(placed.values(), default=0) - len(divisions))]
    for player in reversed(ladder):
        if player in placed:
            divisions[placed[player] - 1].insert(0, player)
    return _playable(divisions)


def exchanged(sizes: Sequence[int], movers: int) -> list[int]:
    """How many change places between each division and the next, at most half of either."""
    return [min(movers, upper // 2, lower // 2) for upper, lower in pairwise(sizes)]


def _after_moves(tables: Sequence[Sequence[int | None]], movers: int) -> list[int]:
    """One ladder. The relegated stand above the rest of their new division, so fill gaps first."""
    moved = [list(table) for table in tables]
    counts = exchanged([len(table) for table in tables], movers)
    for (upper, lower), count in zip(pairwise(moved), counts, strict=True):
        if count:
            upper[-count:], lower[:count] = lower[:count], upper[-count:]
    return [player for table in moved for player in table if player is not None]


def _cut(players: list[int], size: int) -> Divisions:
    """Cut into as few divisions as will hold them, as even as can be."""
    count = ceil(len(players) / size)
    ends = [ceil(len(players) * number / count) for number in range(1, count + 1)]
    return [players[start:end] for start, end in pairwise([0, *ends])]


def _playable(divisions: Divisions) -> Divisions:
    """Even out divisions: none too large for a round robin, and none with a single player."""
    sound: Divisions = []
    carried: list[int] = []
    for division in divisions:
        carried += division
        if len(carried) > 1:
            sound.append(carried[:LARGEST])
            carried = carried[LARGEST:]
    if len(carried) == 1:
        carried = sound.pop() + carried
    return sound + _cut(carried, LARGEST)
