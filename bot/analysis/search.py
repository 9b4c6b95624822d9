"""Finding the best plays without looking deeply at all of them.

Each ply costs ten to a hundred times the one before, so only the plays that are still in the
running go on to the next.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from bot.analysis.advice import RatedPlay
from bot.analysis.sage import Sage, Value
from bot.engine.game import State
from bot.engine.plays import Play


class Sieve(NamedTuple):
    """Which plays go one ply deeper: the best so many, within so much of the best."""

    most: int
    within: float


_FINALISTS = Sieve(2, 0.002)
_GLANCE = 0.4
"""Odd and even plies err in opposite ways, so this much of 1 ply helps 2 to foretell 3."""
_AGREED = 0.012
_SLIGHT = 0.02
"""Below any loss that is shown as a mistake."""


def rate(sage: Sage, state: State, plays: Sequence[Play], plies: int) -> list[RatedPlay]:
    """The plays, best first."""
    return best_first(plays, sage.after_plays(state, [play.points for play in plays], plies))


def best_first(plays: Sequence[Play], values: Sequence[Value]) -> list[RatedPlay]:
    ranked = sorted(zip(plays, values, strict=True), key=lambda pair: _order(*pair))
    best = ranked[0][1].equity
    return [
        RatedPlay(play, equity, max(best - equity, 0.0), chances)
        for play, (equity, chances) in ranked
    ]


def _order(play: Play, value: Value) -> tuple[float, float, int]:
    """Equities tie when the opponent will cash whatever is played, or the game is decided.

    The sensible play is then the best without cube or score, or the one that bears off most.
    """
    on_the_board = sum(map(abs, play.points))
    return -round(value.equity, 5), -round(value.chances.points, 5), on_the_board


@lru_cache(maxsize=1)  # A roll's luck and then its play are judged from the same list.
def at_a_glance(sage: Sage, state: State) -> Sequence[RatedPlay]:
    """Rate every legal play at one ply. A roll that cannot be played has one, of no steps."""
    return rate(sage, state, state.plays or [Play((), state.position.points)], 1)


def contenders(rated: Sequence[RatedPlay], sieve: Sieve, played: Play | None = None) -> list[Play]:
    """The plays that pass the sieve, and the one that was made."""
    plays = [each.play for each in rated[: sieve.most] if each.loss <= sieve.within]
    return plays if played is None or played in plays else [*plays, played]


def search(
    sage: Sage, state: State, sieves: Sequence[Sieve], played: Play | None = None
) -> Sequence[RatedPlay]:
    """The last plays in the running, all at one depth, with `played` among them.

    It stops early once a single play is left. So a play that is not the best has always been
    compared with the best at the full depth.
    """
    rated = at_a_glance(sage, state)
    for plies, sieve in enumerate(sieves, 2):
        plays = contenders(rated, sieve, played)
        if len(plays) == 1:
            break
        rated = rate(sage, state, plays, plies)
    return rated


def in_doubt(glance: Sequence[RatedPlay], rated: Sequence[RatedPlay], played: Play) -> list[Play]:
    """The plays that 3 plies must compare to measure a loss, given 1 ply and 2. Often none.

    Nearly all of an analysis's time goes on these.
    """
    first = {each.play: each.equity for each in glance}
    swings = {each.play: first[each.play] - each.equity for each in rated}
    blends = [replace(each, equity=each.equity + _GLANCE * swings[each.play]) for each in rated]
    blends.sort(key=lambda each: -round(each.equity, 5))  # Ties stay in their sensible order.
    ranked = [replace(each, loss=blends[0].equity - each.equity) for each in blends]
    plays = contenders(ranked, _FINALISTS, played)
    if plays == [played] and played != rated[0].play:
        plays.append(rated[0].play)
    disagreement = max(swings[play] for play in plays) - min(swings[play] for play in plays)
    loss = next(each.loss for each in rated if each.play == played)
    return [] if disagreement < _AGREED and loss < _SLIGHT else plays
