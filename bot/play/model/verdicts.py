"""Who wins a match that its deadline cuts short, and why."""

from enum import StrEnum

from bot.engine.events import Seat

STALLING = 3
"""A leader has stalled who took more than this many times the other's time, and half the round."""


class Ground(StrEnum):
    """Why a match was decided off the board. These values are stored."""

    LEAD = "lead"
    STALLED = "stalled"
    QUICKER = "quicker"
    SEED = "seed"
    NO_SHOW = "no-show"


def at_the_deadline(
    score: tuple[int, int], used: tuple[float, float], allowed: float, better_seed: Seat
) -> tuple[Seat, Ground]:
    """At any score the leader has the better chance of winning the match, so no table is needed."""
    if score[0] != score[1]:
        leader = int(score[1] > score[0])
        stalled = used[leader] > max(STALLING * used[1 - leader], allowed / 2)
        return (1 - leader, Ground.STALLED) if stalled else (leader, Ground.LEAD)
    if round(used[0]) != round(used[1]):
        return int(used[1] < used[0]), Ground.QUICKER
    return better_seed, Ground.SEED
