"""Judging a record one event at a time: what a decision lost, and how lucky a roll was."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from statistics import fmean
from time import monotonic

from bot.analysis.advice import Chances, CubeEquities, Figures
from bot.analysis.levels import Depth
from bot.analysis.rating import NO_DIFFERENCE, cube_counts
from bot.analysis.sage import Sage
from bot.analysis.search import Sieve, at_a_glance, in_doubt, rate, search
from bot.engine.dice import ROLLS, Dice
from bot.engine.events import Event, Kind, Seat
from bot.engine.game import Cube, State
from bot.engine.plays import Play, moved
from bot.engine.record import GameRecord

Moment = tuple[State, Event]

_SIEVES = {Depth.QUICK: Sieve(5, 0.08), Depth.DEEP: Sieve(5, 0.12)}
_CLEAR_CUBE = 0.04
"""A cube action that is right by this much at two plies is not looked at again."""


@dataclass(frozen=True, slots=True)
class Verdict:
    loss: float | None = None
    """None unless the event was a decision that counts."""
    best: Event | None = None
    luck: float | None = None
    """The roller's, if the event was a roll."""
    chance: float | None = None
    """Seat 0's winning chance afterwards, if the event is a point of the graph."""
    figures: Figures | None = None


def moments_of(games: Sequence[GameRecord]) -> list[Moment]:
    """List every event with the state before it. Each game begins with an `OPEN`."""
    return [
        moment
        for game in games
        for moment in ((game.start, Event(Kind.OPEN, game.start.turn)), *game.moments())
    ]


def judge_some(
    sage: Sage, moments: Sequence[Moment], depth: Depth, seconds: float
) -> list[Verdict]:
    """Verdicts on as many of the moments as fit in the time, and on one at least."""
    until = monotonic() + seconds
    verdicts = []
    for state, event in moments:
        verdicts.append(judge(sage, state, event, depth))
        if monotonic() >= until:
            break
    return verdicts


def judge(sage: Sage, state: State, event: Event, depth: Depth) -> Verdict:
    if event.kind is Kind.OPEN:
        chance = sage.score_chance(state) if state.rules.length else 0.5
        return Verdict(luck=_first_luck(sage, state), chance=_seat_0(chance, state.turn))
    verdict = judge_decision(sage, state, event, depth)
    if event.kind is Kind.ROLL:
        return replace(verdict, luck=_luck(sage, state.apply(event)))
    if event.kind is Kind.DOUBLE:
        return verdict
    return replace(verdict, chance=_chance(sage, state.apply(event)))


def judge_decision(sage: Sage, state: State, event: Event, depth: Depth) -> Verdict:
    """Judge one decision, without the luck and the graph."""
    match event.kind:
        case Kind.MOVE:
            return _judge_play(sage, state, event, depth)
        case Kind.DOUBLE | Kind.TAKE | Kind.DROP | Kind.BEAVER:
            return _judge_cube(sage, state, event, depth)
        case Kind.ROLL if state.may_double:
            return _judge_cube(sage, state, event, depth)
    return Verdict()


def _judge_play(sage: Sage, state: State, event: Event, depth: Depth) -> Verdict:
    glance = at_a_glance(sage, state)
    if len(glance) == 1:
        return Verdict()
    played = Play(event.steps, moved(state.position, event.steps).points)
    rated = search(sage, state, [_SIEVES[depth]], played)
    if depth.plies > 2 and (plays := in_doubt(glance, rated, played)):
        rated = rate(sage, state, plays, depth.plies)
    made = next(each for each in rated if each.play == played)
    spread = rated[-1].loss
    if spread < NO_DIFFERENCE:
        spread = rate(sage, state, [rated[0].play, glance[-1].play], 2)[-1].loss
    if spread < NO_DIFFERENCE:
        return Verdict()
    best = Event(Kind.MOVE, event.seat, steps=rated[0].play.steps)
    return Verdict(made.loss, best, figures=Figures(rated[0].chances, made.chances))


@lru_cache(maxsize=1)  # Asked for a roll's cube decision, and again for its luck.
def _cube_at_two_plies(sage: Sage, state: State) -> tuple[CubeEquities, Chances]:
    return sage.cube(state, 2)


def _judge_cube(sage: Sage, state: State, event: Event, depth: Depth) -> Verdict:
    equities, chances = _cube_at_two_plies(sage, state)
    others = equities.answers if state.doubled else (Kind.ROLL, Kind.DOUBLE)
    lead = min(equities.loss(other) for other in others if other is not event.kind)
    if depth.plies > 2 and (lead < _CLEAR_CUBE or equities.loss(event.kind)):
        equities, chances = sage.cube(state, depth.plies)
    if not cube_counts(equities, event.kind):
        return Verdict()
    best = equities.answer if state.doubled else equities.action
    figures = Figures.of_cube(state, equities, chances)
    return Verdict(equities.loss(event.kind), Event(best, event.seat), figures=figures)


def _luck(sage: Sage, rolled: State) -> float:
    """The roll's best play at one ply, less the mean of that over all rolls.

    That mean is the 2-ply equity of no double, which the engine has just worked out for the play
    before. So luck costs next to nothing.
    """
    state = replace(rolled, dice=None)
    if state.may_double:
        mean = _cube_at_two_plies(sage, state)[0].no_double
    else:
        mean = sage.before_roll(state, 2).equity
    return at_a_glance(sage, rolled)[0].equity - mean


def _first_luck(sage: Sage, state: State) -> float | None:
    if not state.dice:
        return None
    if state.position != state.rules.start or state.dice[0] == state.dice[1]:
        return _luck(sage, state)

    def worth(dice: Dice) -> float:
        return at_a_glance(sage, replace(state, dice=dice))[0].equity

    mean = fmean(worth(dice) for dice in ROLLS if dice[0] != dice[1])
    return worth(state.dice) - mean


def _chance(sage: Sage, state: State) -> float:
    """Seat 0's chance of the match, or of the game where there is no match score."""
    if result := state.result:
        won = float(result.winner == 0)
        if not state.rules.length:
            return won
        return sage.match_chance(replace(state, turn=0, cube=Cube(result.points)), 2 * won - 1)
    value = sage.before_roll(state, 2)
    chance = sage.match_chance(state, value.equity) if state.rules.length else value.chances.win
    return _seat_0(chance, state.turn)


def _seat_0(chance: float, seat: Seat) -> float:
    return 1 - chance if seat else chance
