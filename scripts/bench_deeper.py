"""What `Deeper` and 3 plies lose on close decisions, by GNU Backgammon's rollouts.

Run as `python -m scripts.bench_deeper FILE`. It takes about 45 minutes, and keeps its results in
that file as it goes: run it again to go on, or with more `--batches` for a surer verdict.
"""

import asyncio
import random
import shelve
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import isnan, sqrt
from statistics import fmean, variance

import click

from bot.analysis import hints
from bot.analysis.analyst import Analyst
from bot.analysis.decisions import cube_choices
from bot.analysis.rating import NO_DIFFERENCE
from bot.analysis.rollout import Rollout
from bot.analysis.sage import Sage
from bot.analysis.search import Sieve, search
from bot.engine.events import Kind
from bot.engine.game import State
from bot.engine.plays import Play
from bot.formats import gnubg_id
from scripts import gnubg_rollouts
from scripts.bench_analysis import cpu_seconds
from scripts.targets import Targets, percentile, ratio
from tests.data import recorded_matches, recorded_moments

PLAYS, CUBE_ACTIONS = 40, 10
CLOSE = 0.02
"""The most that the second choice loses at 3 plies."""

targets = Targets()
CPU = targets.add("longest rollout, seconds of CPU", most=15)
SHARE = targets.add("Deeper's loss as a share of that of 3 plies", most=0.5)


@dataclass
class Case:
    shallow: Play | Kind
    rollout: Rollout
    seconds: float
    gains: list[float] = field(default_factory=list)
    """Of Deeper's choice over its rival, in each of the judge's batches."""

    @property
    def deep(self) -> Play | Kind:
        assert self.rollout.advice
        return self.rollout.advice.best

    @property
    def differs(self) -> bool:
        return self.deep != self.shallow

    @property
    def rival(self) -> Play | Kind:
        """The choice of 3 plies, or Deeper's runner-up if they agree."""
        return self.shallow if self.differs else self.rollout.gaps[0].other

    @property
    def deep_loss(self) -> float:
        return max(-fmean(self.gains), 0)

    @property
    def shallow_loss(self) -> float:
        return max(fmean(self.gains), 0) if self.differs else self.deep_loss


def decisions() -> list[State]:
    """Shuffle the recorded decisions. Every third match is left out: those were for tuning."""
    matches = [match for place, match in enumerate(recorded_matches()) if place % 3]
    states = [
        match.state
        for recorded in matches
        for match, event, _ in recorded_moments(recorded)
        if event.kind in cube_choices(match.state) or len(match.state.plays) > 1
    ]
    random.Random(0).shuffle(states)
    return states


def close_plays(sage: Sage, states: list[State]) -> Iterator[tuple[State, Play | Kind]]:
    for state in (one for one in states if one.dice):
        # A hint is too dear to ask for on every roll.
        rated = search(sage, state, [Sieve(5, 0.12)])
        if rated[1].loss < 3 * CLOSE:
            best, second, *_ = hints.on_plays(sage, state, None).plays
            if NO_DIFFERENCE <= second.loss <= CLOSE:
                yield state, best.play


def close_cube_actions(sage: Sage, states: list[State]) -> Iterator[tuple[State, Play | Kind]]:
    for state in (one for one in states if not one.dice):
        if max(map(sage.cube(state, 2)[0].loss, cube_choices(state))) < 3 * CLOSE:
            advice = hints.on_cube(sage, state, None)
            assert advice.equities
            if NO_DIFFERENCE <= max(map(advice.equities.loss, cube_choices(state))) <= CLOSE:
                yield state, advice.best


async def deeper(state: State) -> tuple[Rollout, float]:
    """Give the rollout and all its CPU seconds, with the start of its process."""
    began, analyst = cpu_seconds(), Analyst(1)
    try:
        rollout = await analyst.deeper(state, user=0)
    finally:
        await analyst.close()
    return rollout, cpu_seconds() - began


def share(cases: list[Case]) -> float:
    return ratio(sum(case.deep_loss for case in cases), sum(case.shallow_loss for case in cases))


def report(cases: list[Case]) -> None:
    differing = [case for case in cases if case.differs]
    for case in cases:
        if case.differs or case.deep_loss:
            what = "3 plies'" if case.differs else "the runner-up"
            print(f"{case.deep} gains {fmean(case.gains):+.4f} over {what} {case.rival}")
    gain = sum(fmean(case.gains) for case in differing)
    error = sqrt(sum(variance(case.gains) / len(case.gains) for case in differing))
    trials = [case.rollout.trials for case in cases]
    draws = random.Random(0)
    shares = [share(draws.choices(cases, k=len(cases))) for _ in range(10_000)]
    shares = [one for one in shares if not isnan(one)]
    print(
        f"{len(cases)} decisions had {min(trials)} to {max(trials)} trials, in "
        f"{fmean(case.seconds for case in cases):.1f} s on average; "
        f"{sum(case.rollout.gaps[0].is_clear for case in cases)} were told apart.\n"
        f"In all, 3 plies lose {sum(case.shallow_loss for case in cases):.3f} and Deeper "
        f"{sum(case.deep_loss for case in cases):.3f}. They differ in {len(differing)}, where "
        f"Deeper gains {gain:+.3f} ± {error:.3f} (the judge's standard error).\n"
        f"With the decisions resampled, 90% of the shares are from {percentile(shares, 5):.2f} "
        f"to {percentile(shares, 95):.2f}."
    )
    clear = [case for case in cases if case.rollout.gaps[0].is_clear]
    print(f"The judge disagrees with {sum(bool(case.deep_loss) for case in clear)} told apart.")
    CPU.check(max(case.seconds for case in cases))
    SHARE.check(share(cases))


@click.command()
@click.argument("file")
@click.option("--batches", default=6, type=click.IntRange(2), help="Of the judge's 216 trials.")
def main(file: str, batches: int) -> None:
    with shelve.open(file) as kept:
        if "decisions" not in kept:
            sage, states = Sage(), decisions()
            kept["decisions"] = [
                *islice(close_plays(sage, states), PLAYS),
                *islice(close_cube_actions(sage, states), CUBE_ACTIONS),
            ]
        keys = [gnubg_id(state) for state, _ in kept["decisions"]]
        for key, (state, shallow) in zip(keys, kept["decisions"], strict=True):
            if key not in kept:
                kept[key] = case = Case(shallow, *asyncio.run(deeper(state)))
                print(f"{key} {case.seconds:4.1f} s  {shallow} → {case.deep}", flush=True)
        for batch in range(batches):
            for place, key in enumerate(keys):
                case = kept[key]
                if len(case.gains) == batch:
                    choices, seed = (case.deep, case.rival), 1 + len(keys) * batch + place
                    deep, rival = gnubg_rollouts.equities(case.rollout.state, choices, seed)
                    case.gains.append(deep - rival)
                    kept[key] = case
            print(f"Batch {batch + 1} of {batches} is judged.", flush=True)
        report([kept[key] for key in keys])
    targets.exit()


if __name__ == "__main__":
    main()
