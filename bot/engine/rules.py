"""The ways to play, and all that differs between them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from bot.engine.events import Win
from bot.engine.position import START, Position

_NACK = {24: 2, 23: 2, 13: 4, 8: 3, 6: 4}
_NACK_START = Position.of(_NACK, _NACK)


class Variant(StrEnum):
    """These values are stored. Ask `Rules` what one means, rather than test for its name."""

    BACKGAMMON = "backgammon"
    TAVLA = "tavla"
    NACKGAMMON = "nackgammon"
    MONEY = "money"

    def rules(self, length: int) -> Rules:
        """Give its rules as it is played here. Money play has no length, whatever is asked for."""
        match self:
            case Variant.TAVLA:
                return Rules(length, cube_limit=1, variant=self)
            case Variant.MONEY:
                return Rules(0, jacoby=True, beavers=True, variant=self)
        return Rules(length, variant=self)

    @property
    def has_matches(self) -> bool:
        """Tell whether it has matches, which alone can be rated or be part of a tournament."""
        return self is not Variant.MONEY


MATCH_VARIANTS = tuple(variant for variant in Variant if variant.has_matches)


@dataclass(frozen=True, slots=True)
class Rules:
    length: int
    """0 is play for points, without a match score."""
    cube_limit: int = 64
    jacoby: bool = False
    beavers: bool = False
    variant: Variant = Variant.BACKGAMMON

    @property
    def start(self) -> Position:
        return _NACK_START if self.variant is Variant.NACKGAMMON else START

    @property
    def is_session(self) -> bool:
        """Whether games go on until a player stops."""
        return not self.variant.has_matches

    @property
    def is_single_game(self) -> bool:
        return not (self.length or self.is_session)

    @property
    def has_cube(self) -> bool:
        """Tell whether it has a cube. Without one there is no Crawford game either."""
        return self.cube_limit > 1

    @property
    def slowness(self) -> float:
        """Give its rolls for each of backgammon's, in a match of the same length."""
        return {Variant.TAVLA: 2, Variant.NACKGAMMON: 1.3}.get(self.variant, 1)

    @property
    def biggest_win(self) -> Win:
        return Win.GAMMON if self.variant is Variant.TAVLA else Win.BACKGAMMON
