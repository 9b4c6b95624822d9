"""Checking a finished match's dice, and comparing them with chance."""

from dataclasses import dataclass
from math import sqrt

from bot.engine.dice import Dice, dice_to_play, seeded_roll
from bot.engine.events import Kind
from bot.play.archive import Archived

_ALL_PIPS = [sum(dice_to_play((first, second))) for first in range(1, 7) for second in range(1, 7)]
MEAN_PIPS = sum(_ALL_PIPS) / 36
_PIPS_SPREAD = sqrt(sum((pips - MEAN_PIPS) ** 2 for pips in _ALL_PIPS) / 36)


@dataclass(frozen=True, slots=True)
class Rolls:
    """One side's rolls. The opening rolls are left out, as they are shared and never doubles."""

    dice: list[Dice]

    @property
    def doubles(self) -> int:
        return sum(first == second for first, second in self.dice)

    @property
    def mean_pips(self) -> float:
        return sum(sum(dice_to_play(dice)) for dice in self.dice) / len(self.dice)

    @property
    def deviation(self) -> float:
        """How far the pips are from chance, in standard errors."""
        return (self.mean_pips - MEAN_PIPS) / _PIPS_SPREAD * sqrt(len(self.dice))


@dataclass(frozen=True, slots=True)
class Verification:
    rolls: int
    wrong: list[int]
    """The numbers of the rolls that their seed does not give."""
    sides: tuple[Rolls, Rolls]
    burnt: list[int]


def verify(archived: Archived) -> Verification:
    given = {
        number: seeded_roll(stretch.seed, stretch.message_id, number)
        for stretch in archived.view.revealed_seeds
        for number in range(stretch.rolls[0], stretch.rolls[1] + 1)
    }
    rolled = [(event, event.dice) for event in archived.events if event.dice]
    wrong = [number for number, (_, dice) in enumerate(rolled, 1) if dice != given.get(number)]
    first, second = (
        Rolls([dice for event, dice in rolled if event.kind is Kind.ROLL and event.seat == seat])
        for seat in (0, 1)
    )
    burnt = [number for number, (event, _) in enumerate(rolled, 1) if event.kind is Kind.BURN]
    return Verification(len(rolled), wrong, (first, second), burnt)
