"""A benchmark's targets. One is met only by a figure that was really measured."""

import math
import sys
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NoReturn


def ratio(ours: float, theirs: float) -> float:
    """NaN, which meets no target, unless both were measured."""
    return ours / theirs if _measured(ours) and _measured(theirs) else math.nan


def percentile(figures: Collection[float], percent: float) -> float:
    """NaN if there are none, or if any is no number."""
    if not figures or any(map(math.isnan, figures)):
        return math.nan
    return sorted(figures)[math.ceil(len(figures) * percent / 100) - 1]


def _measured(figure: float) -> bool:
    return 0 < figure < math.inf


@dataclass
class Target:
    what: str
    least: float = 0
    most: float = math.inf
    verdicts: list[bool] = field(default_factory=list)

    def check(self, figure: float, case: str = "") -> None:
        """Zero, infinity and NaN miss every target."""
        limits = [f"at least {self.least:g}"] * (self.least > 0)
        limits += [f"at most {self.most:g}"] * (self.most < math.inf)
        met = _measured(figure) and self.least <= figure <= self.most
        self._note(met, case, f"{round(figure, 2):g} ({', '.join(limits)})")

    def check_all(self, outcomes: Collection[bool], case: str = "") -> None:
        """For what must hold every time. It must have been tried."""
        met = bool(outcomes) and all(outcomes)
        self._note(met, case, f"{sum(outcomes):,} of {len(outcomes):,}")

    def _note(self, met: bool, case: str, figure: str) -> None:
        self.verdicts.append(met)
        name = f"{self.what}, {case}" if case else self.what
        print(f"{'ok    ' if met else 'MISSED'} {name}: {figure}", flush=True)


class Targets:
    """They are stated before the run, so that one which it never reaches is missed too."""

    def __init__(self) -> None:
        self._all: list[Target] = []

    def add(self, what: str, *, least: float = 0, most: float = math.inf) -> Target:
        self._all.append(target := Target(what, least, most))
        return target

    def exit(self) -> NoReturn:
        for target in self._all:
            if not target.verdicts:
                print(f"MISSED {target.what}: not measured")
        met = [bool(target.verdicts) and all(target.verdicts) for target in self._all]
        print(f"{sum(met)} of {len(met)} targets met.")
        sys.exit(0 if met and all(met) else 1)
