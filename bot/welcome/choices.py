"""What the challenge's panel asks for, and the terms that it comes to."""

from dataclasses import dataclass
from enum import StrEnum

from bot.core.clock import MINUTE
from bot.engine.rules import Variant
from bot.members.model import Pace, Preferences
from bot.play.challenges import Wish
from bot.play.model.clocks import SECONDS_A_ROLL, rolls

LENGTHS = 1, 3, 5, 7


class Tempo(StrEnum):
    """A pace, with its clock. These values are stored."""

    LIVE = "live"
    STANDARD = "standard"
    QUICK = "quick"
    DAILY = "daily"
    RELAXED = "relaxed"
    UNTIMED = "untimed"

    @property
    def pace(self) -> Pace:
        return Pace.LIVE if self in (Tempo.STANDARD, Tempo.QUICK) else Pace(self.value)

    def clock(self, length: int) -> tuple[float, float] | None:
        if self is Tempo.STANDARD:
            return 12, 2 * MINUTE * length
        return (10, MINUTE * max(length, 2)) if self is Tempo.QUICK else None


@dataclass(frozen=True, slots=True)
class Choices:
    opponent_id: int | None
    length: int
    tempo: Tempo
    rated: bool

    @classmethod
    def last(cls, preferences: Preferences, opponent_id: int | None) -> "Choices":
        length, tempo, rated = preferences.last_challenge or (1, Tempo.DAILY, False)
        return cls(opponent_id, length, Tempo(tempo), rated)

    @property
    def wish(self) -> Wish:
        clock = self.tempo.clock(self.length)
        return Wish(self.length, self.rated, self.tempo.pace, clock=clock, coached=not self.rated)

    def likely_time(self, variant: Variant) -> float | None:
        """Estimate its seconds. Without a clock nobody can say."""
        each = SECONDS_A_ROLL.get(self.tempo.pace)
        return each and each * rolls(variant.rules(self.length))
