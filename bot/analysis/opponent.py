"""The computer's decisions. It is given the state and nothing else, so it knows no dice to come."""

from dataclasses import replace
from math import ceil
from random import Random

from bot.analysis.levels import Level
from bot.analysis.rating import NO_DIFFERENCE
from bot.analysis.sage import Sage
from bot.analysis.search import Sieve, at_a_glance, search
from bot.engine.events import Event, Kind, Win
from bot.engine.game import State
from bot.engine.match import Offer
from bot.engine.plays import Play
from bot.engine.position import BAR, HOME, OFF
from bot.engine.race import most_rolls, sixes_to_reach

# The weaker levels misjudge each equity by a random amount with this standard deviation.
_MISJUDGING = {Level.BEGINNER: 0.15, Level.INTERMEDIATE: 0.095, Level.EXPERT: 0.04}
# Even a beginner bears off sensibly, and in a race all plays are so close that the full amount
# would choose among them blindly.
_IN_A_RACE = 0.1
_WORLD_CLASS = (Sieve(8, 0.16), Sieve(4, 0.04))
_CLEAR_CUBE = 0.1
# The nets give a trace of gammons even where none will happen.
_NOT_WORTH_PLAYING_ON = 0.005


def decide(sage: Sage, state: State, level: Level, seed: int) -> Event:
    """Choose an action. `seed` is for the weaker levels' mistakes, and not for the dice."""
    if state.dice:
        return Event(Kind.MOVE, state.turn, steps=_play(sage, state, level, Random(seed)).steps)
    return Event(_cube_action(sage, state, level, Random(seed)), state.decider)


def guess(sage: Sage, state: State) -> Play:
    return at_a_glance(sage, state)[0].play


def accepts(sage: Sage, state: State, offer: Offer) -> bool:
    """Whether a resignation gives at least as much as playing on would."""
    if state.doubled:
        equity = sage.cube(state, 2)[0].double
    elif state.dice:
        equity = search(sage, state, _WORLD_CLASS[:1])[0].equity
    else:
        equity = sage.before_roll(state, 2).equity
    # Both figures are from the side of the player on roll, who may be either of the two.
    sign = -1 if offer.seat == state.turn else 1
    offered = sage.rescaled(state, sign, min(offer.win, state.biggest_win))
    return sign * (offered - equity) >= -_NOT_WORTH_PLAYING_ON


def _play(sage: Sage, state: State, level: Level, random: Random) -> Play:
    if level is Level.WORLD_CLASS:
        return search(sage, state, _WORLD_CLASS)[0].play
    rated = at_a_glance(sage, state)
    if rated[-1].loss < NO_DIFFERENCE or not rated[0].play.after.pips:
        return rated[0].play
    spread = _MISJUDGING[level] * (1 if state.position.contact else _IN_A_RACE)
    return max(rated, key=lambda each: random.gauss(each.equity, spread)).play


def _cube_action(sage: Sage, state: State, level: Level, random: Random) -> Kind:
    equities, _ = sage.cube(state, 2)
    if level is not Level.WORLD_CLASS:
        take = random.gauss(equities.take, _MISJUDGING[level])
        beaver = None if equities.beaver is None else 2 * take
        equities = replace(equities, take=take, beaver=beaver)
    elif state.doubled or equities.loss(Kind.DOUBLE) < _CLEAR_CUBE:
        equities, _ = sage.cube(state, 3)
    return equities.answer if state.doubled else equities.action


def certain_loss(state: State) -> Win | None:
    """What the player on roll is bound to lose, or None while anything is still at stake."""
    if state.result or state.doubled or state.position.contact:
        return None
    position = state.position
    rolls_left = most_rolls(position.turned())

    def too_slow(sixes: int) -> bool:
        return ceil(sixes / 4) > rolls_left

    if not too_slow(sixes_to_reach(position, OFF)):
        return None
    least = Win.SINGLE
    if not position.off and too_slow(sixes_to_reach(position, HOME) + 1):
        trapped = too_slow(sixes_to_reach(position, BAR - HOME - 1))
        least = Win.BACKGAMMON if trapped else Win.GAMMON
    worst = min(state.worst_loss(state.turn), state.biggest_win)
    least = min(least, worst)
    ends_the_match = state.wins_match(1 - state.turn, least * state.cube.value)
    return least if ends_the_match or least == worst else None
