"""What a rollout has found, and how sure that is.

In one round every choice has a batch of trials with the same dice. So a margin comes from how
the difference between two choices varies from round to round.
"""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, replace
from math import sqrt
from statistics import fmean, stdev

from bot.analysis.advice import Advice, Chances, CubeAdvice, CubeEquities, PlayAdvice
from bot.analysis.rating import NO_DIFFERENCE
from bot.analysis.sage import TRIALS, Value
from bot.analysis.search import best_first
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.plays import Play

Batch = tuple[CubeEquities, Chances]
"""From the side of whoever rolls first in its trials."""

FEWEST_ROUNDS = 2
"""For a margin of error."""
_STUDENTS_T = (1.96, 2.372, 2.823, 2.556, 1.59, 1.405)
"""For 95%, as a series in one over the degrees of freedom. It is within 0.3% of the tables."""


@dataclass(frozen=True, slots=True)
class Gap:
    """How far one choice is behind the best."""

    best: Play | Kind
    other: Play | Kind
    loss: float
    margin: float
    """With other dice the loss could be this much more or less, at 95% confidence."""

    @property
    def is_clear(self) -> bool:
        return self.loss > max(self.margin, NO_DIFFERENCE)


@dataclass(frozen=True, slots=True)
class Rollout:
    state: State
    share: float = 0.0
    """How much of the work is done: 0 while it waits for its turn, and 1 once it is complete."""
    trials: int = 0
    """Of each choice."""
    advice: Advice | None = None
    """None until there are trials enough for a margin of error."""
    gaps: tuple[Gap, ...] = ()
    """One for each play but the best. Of a cube action: whether to double, unless that is past,
    and then the answer."""
    stopped: bool = False


def after(state: State, play: Play) -> State:
    return state.apply(Event(Kind.MOVE, state.turn, steps=play.steps))


def of_plays(state: State, plays: Sequence[Play], rounds: Sequence[Sequence[Batch]]) -> Rollout:
    """Sum up rounds that have a batch for the position after each play."""
    equities, values = {}, []
    for play, batches in zip(plays, zip(*rounds, strict=True), strict=True):
        # The reply is chosen on all the trials: chosen batch by batch, it would know the dice.
        reply, chances = _mean(batches)
        doubles = after(state, play).may_double and reply.action is Kind.DOUBLE
        course = reply.answer if doubles else Kind.ROLL
        equities[play] = [-_worth(each, course) for each, _ in batches]
        values.append(Value(fmean(equities[play]), chances.turned()))
    best, *others = rated = best_first(plays, values)
    gaps = [
        Gap(best.play, one.play, one.loss, _margin(equities[best.play], equities[one.play]))
        for one in others
    ]
    advice = PlayAdvice(tuple(rated), best.chances)
    return Rollout(state, trials=TRIALS * len(rounds), advice=advice, gaps=tuple(gaps))


def of_cube(state: State, batches: Sequence[Batch]) -> Rollout:
    equities, chances = _mean(batches)

    def gap(best: Kind, other: Kind) -> Gap:
        courses = (equities.answer if one is Kind.DOUBLE else one for one in (best, other))
        figures = ([_worth(each, course) for each, _ in batches] for course in courses)
        return Gap(best, other, max(equities.loss(other), 0.0), _margin(*figures))

    answering = gap(*sorted(equities.answers, key=equities.loss)[:2])
    gaps: tuple[Gap, ...]
    if state.doubled:
        advice, gaps = CubeAdvice(equities.answer, chances.turned(), equities), (answering,)
    else:
        other = Kind.ROLL if equities.action is Kind.DOUBLE else Kind.DOUBLE
        advice = CubeAdvice(equities.action, chances, equities)
        gaps = gap(equities.action, other), answering
    return Rollout(state, trials=TRIALS * len(batches), advice=advice, gaps=gaps)


def _worth(equities: CubeEquities, course: Kind) -> float:
    return equities.no_double if course is Kind.ROLL else equities.answers[course]


def _mean(batches: Sequence[Batch]) -> Batch:
    equities, chances = zip(*batches, strict=True)
    take = fmean(each.take for each in equities)
    mean = replace(
        equities[0],
        no_double=fmean(each.no_double for each in equities),
        take=take,
        beaver=None if equities[0].beaver is None else 2 * take,
    )
    # Taking the luck out of a trial can carry a chance a little beyond its bounds.
    shares = (min(max(fmean(each), 0.0), 1.0) for each in zip(*map(astuple, chances), strict=True))
    return mean, Chances(*shares)


def _margin(ours: Iterable[float], theirs: Iterable[float]) -> float:
    differences = [one - other for one, other in zip(ours, theirs, strict=True)]
    freedom = len(differences) - 1
    t = sum(term / freedom**power for power, term in enumerate(_STUDENTS_T))
    return t * stdev(differences) / sqrt(len(differences))
