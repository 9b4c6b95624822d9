"""How often anyone may do something."""

from bisect import bisect
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from bot.errors import Refusal, RefusedError
from bot.language import N_


class TooOften(Refusal):
    TOO_FAST = N_("That was too much at once. Try again in a moment.")


@dataclass(frozen=True, eq=False)
class Rate:
    times: int
    seconds: float
    refusal: Refusal = TooOften.TOO_FAST
    """It is given the `count` of times, and Discord's timestamp of when to try `again`."""


class Limits:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._recent: dict[Rate, OrderedDict[Hashable, list[float]]] = defaultdict(OrderedDict)
        """The times of each asker, with the longest idle asker first."""

    def spend(self, rate: Rate, asker: Hashable) -> None:
        """Count one more time. If none is left, count nothing and raise the rate's refusal."""
        askers, now = self._recent[rate], self._clock()
        while askers and next(iter(askers.values()))[-1] <= now - rate.seconds:
            askers.popitem(last=False)
        times = askers.setdefault(asker, [])
        del times[: bisect(times, now - rate.seconds)]
        if len(times) >= rate.times:
            again = f"<t:{int(times[0] + rate.seconds)}:R>"
            raise RefusedError(rate.refusal, count=rate.times, again=again)
        times.append(now)
        askers.move_to_end(asker)
