"""Advice on one decision, at the full depth."""

from math import inf

from bot.analysis.advice import CubeAdvice, PlayAdvice
from bot.analysis.levels import Depth
from bot.analysis.sage import Sage
from bot.analysis.search import Sieve, at_a_glance, contenders, rate
from bot.engine.events import Kind
from bot.engine.game import State
from bot.engine.plays import Play

SHOWN = 5
_PLIES = Depth.DEEP.plies


def on_plays(sage: Sage, state: State, played: Play | None) -> PlayAdvice:
    # Poor plays are searched too, so that the figures shown side by side are of one depth.
    rated = at_a_glance(sage, state)
    rated = rate(sage, state, contenders(rated, Sieve(2 * SHOWN, inf)), _PLIES - 1)
    rated = rate(sage, state, contenders(rated, Sieve(SHOWN, inf), played), _PLIES)
    return PlayAdvice(
        tuple(each for each in rated[:SHOWN] if each.play.steps),
        rated[0].chances,
        next((each for each in rated if each.play == played), None),
    )


def on_cube(sage: Sage, state: State, played: Kind | None) -> CubeAdvice:
    if not (state.doubled or state.may_double):
        chances = sage.before_roll(state, _PLIES).chances
        return CubeAdvice(Kind.ROLL, chances, None, 0.0 if played else None)
    equities, chances = sage.cube(state, _PLIES)
    loss = equities.loss(played) if played else None
    if state.doubled:
        return CubeAdvice(equities.answer, chances.turned(), equities, loss)
    return CubeAdvice(equities.action, chances, equities, loss)
