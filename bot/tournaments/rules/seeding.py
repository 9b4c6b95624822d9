"""The order of the seeds, where a director has set some."""

from collections.abc import Mapping, Sequence


def seeded(by_rating: Sequence[int], fixed: Mapping[int, int]) -> list[int]:
    """Each player in `fixed` gets that seed, or the last if there are fewer. The rest fill in."""
    order = [player for player in by_rating if player not in fixed]
    for player in sorted(fixed, key=fixed.__getitem__):
        order.insert(fixed[player] - 1, player)
    return order
