"""Clocks: each turn has its own time, and what goes beyond it comes out of a bank."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import IntEnum

from bot.core.clock import DAY, MINUTE, Pause, counted, time_after
from bot.engine.events import Seat
from bot.engine.rules import Rules
from bot.errors import Refusal, RefusedError
from bot.language import N_
from bot.members.model import Pace

_ROLLS_A_POINT = 250 / 7

SECONDS_A_ROLL = {Pace.LIVE: 12, Pace.DAILY: DAY / 10, Pace.RELAXED: DAY / 5}
"""Assumed, not measured."""
_LIVE_TURNS = timedelta(seconds=10), timedelta(minutes=10)
_SLOW_TURNS = timedelta(hours=1), timedelta(days=7)
# A ping is held back for a minute from a player who was just looking.
_BANKS = timedelta(minutes=2), timedelta(days=60)


class ClockRefusal(Refusal):
    OUT_OF_RANGE = N_(
        "At that pace a turn must have from {shortest} to {longest}, "
        "and the bank from {least} to {most}."
    )
    UNTIMED = N_("An untimed match has no clock. Leave out `pace` or `clock`.")


class Alarm(IntEnum):
    """What can go off during one turn, in order. These values are stored."""

    NONE = 0
    TURN_SPENT = 1
    BANK_LOW = 2
    OUT_OF_TIME = 3


@dataclass(frozen=True, slots=True)
class Clock:
    turn: float
    banks: tuple[float, float]
    """As they stood when this turn began."""
    used: tuple[float, float] = (0, 0)
    """Each seat's time over all earlier turns."""
    seat: Seat = 0
    since: float | None = None
    """None while it is stopped."""
    spent: float = 0
    """This turn's time before `since`."""
    reprieve: float = 0
    """Extra time in this turn alone. None of it goes into the bank."""

    @property
    def allowed(self) -> float:
        return self.turn + self.banks[self.seat] + self.reprieve

    def elapsed(self, now: float, pauses: Iterable[Pause]) -> float:
        return self.spent + (0 if self.since is None else counted(self.since, now, pauses))

    def alarms(self, pauses: Iterable[Pause]) -> dict[Alarm, float]:
        """Work out when each goes off. With an empty bank there is only the end."""
        if self.since is None:
            return {}
        bank, pauses = self.banks[self.seat], list(pauses)
        marks = {Alarm.OUT_OF_TIME: self.allowed}
        if bank > 0:
            marks[Alarm.TURN_SPENT] = self.turn
            marks[Alarm.BANK_LOW] = self.allowed - min(self.turn, bank / 2)
        return {
            alarm: time_after(self.since, mark - self.spent, pauses)
            for alarm, mark in marks.items()
        }

    def stopped(self, now: float, pauses: Iterable[Pause]) -> Clock:
        return replace(self, since=None, spent=self.elapsed(now, pauses))

    def started(self, at: float) -> Clock:
        """Give the clock, running from then at the latest."""
        return replace(self, since=at if self.since is None else min(self.since, at))

    def passed_to(
        self, seat: Seat, now: float, outages: Sequence[Pause], vacations: Sequence[Pause] = ()
    ) -> Clock:
        """End the turn and begin that seat's, stopped. A bank never goes below nothing.

        A vacation spares the bank but counts as used, or it would be a way to stall a round.
        """
        elapsed = self.elapsed(now, [*outages, *vacations])
        from_bank = min(max(0, elapsed - self.turn), self.banks[self.seat])
        used = _add(self.used, self.seat, self.elapsed(now, outages))
        return Clock(self.turn, _add(self.banks, self.seat, -from_bank), used, seat)

    def charged(self, seat: Seat, seconds: float) -> Clock:
        """Add time that counts as used, but comes out of no bank."""
        return replace(self, used=_add(self.used, seat, seconds))

    def extended(self, seat: Seat, seconds: float, now: float, pauses: Iterable[Pause]) -> Clock:
        """Add to that seat's bank. A late player gets the whole of it, from now."""
        late_by = max(0, self.elapsed(now, pauses) - self.allowed) if seat == self.seat else 0
        return replace(self, banks=_add(self.banks, seat, seconds + late_by))


def starting_clock(
    pace: Pace, length: int, chosen: tuple[float, float] | None = None
) -> Clock | None:
    """Make the clock that a match starts with. A single game for points counts as one point."""
    if pace is Pace.UNTIMED:
        return None
    usual = {
        Pace.DAILY: (DAY, 7 * DAY),
        Pace.RELAXED: (3 * DAY, 21 * DAY),
        Pace.LIVE: (MINUTE, 2 * MINUTE * max(length, 1)),
    }
    turn, bank = chosen or usual[pace]
    return Clock(turn, (bank, bank))


def rolls(rules: Rules) -> int:
    """Estimate the rolls of both players in a match, to the nearest ten."""
    return round(rules.length * rules.slowness * _ROLLS_A_POINT / 10) * 10


def pace_for(clock: tuple[float, float]) -> Pace:
    return Pace.LIVE if clock[0] < _SLOW_TURNS[0].total_seconds() else Pace.DAILY


def require_sensible(clock: tuple[float, float], pace: Pace) -> None:
    if pace is Pace.UNTIMED:
        raise RefusedError(ClockRefusal.UNTIMED)
    turns = _LIVE_TURNS if pace is Pace.LIVE else _SLOW_TURNS
    for seconds, (least, most) in zip(clock, (turns, _BANKS), strict=True):
        if not least.total_seconds() <= seconds <= most.total_seconds():
            limits = zip(("shortest", "longest", "least", "most"), (*turns, *_BANKS), strict=True)
            raise RefusedError(ClockRefusal.OUT_OF_RANGE, **dict(limits))


def _add(pair: tuple[float, float], seat: Seat, amount: float) -> tuple[float, float]:
    return (pair[0] + amount, pair[1]) if seat == 0 else (pair[0], pair[1] + amount)
