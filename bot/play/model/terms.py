"""What a match is played for, and how."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from bot.engine.game import State
from bot.engine.rules import Rules, Variant
from bot.language import _
from bot.members.model import Pace

RATED_A_DAY = 5
"""The most rated matches that one pair can start in 24 hours."""
FIRST_MATCHES = 3
"""A player gets a beginner's help in this many."""


class Bracket(IntEnum):
    """In the order in which a player can come to them. These values are stored."""

    MAIN = 0
    CONSOLATION = 1
    LOSERS = 2
    FINAL = 3
    """Of a double elimination. It has a second round if the unbeaten player loses the first."""


@dataclass(frozen=True, slots=True)
class Occasion:
    """What a match is part of, such as a tournament's round."""

    title: str
    """The name that its organiser gave it."""
    link: str | None = None
    deadline: float | None = None
    """When it is decided off the board. Only shown here: its organiser ends it."""
    round: int | None = None
    final: bool = False
    season: int | None = None
    division: int | None = None
    """With the season, if the title is a league's name."""
    bracket: Bracket = Bracket.MAIN
    no_show: float | None = None
    """The seconds that its players have to get ready."""
    announced: bool = False
    """Its players were called once for many matches, so its start pings nobody."""

    @property
    def name(self) -> str:
        """Name it without the round, in the language being spoken, as commands find it."""
        if self.division is None:
            return self.title
        return _(
            "{league}, season {season}, division {division}",
            league=self.title,
            season=self.season,
            division=self.division,
        )


class Unrated(StrEnum):
    """Why a match is not rated, though nobody asked for a friendly. These values are stored."""

    SINGLE_GAME = "single-game"
    UNTIMED = "untimed"
    DAILY_LIMIT = "daily-limit"
    COMPUTER = "computer"
    MONEY = "money"
    TEAM = "team"


@dataclass(frozen=True, slots=True)
class Terms:
    """What the players agreed on."""

    length: int
    rated: bool
    unrated_because: Unrated | None = None
    pace: Pace = Pace.UNTIMED
    thread: bool = False
    forfeits: bool = False
    """Whether running out of time loses by itself, with no claim."""
    occasion: Occasion | None = None
    level: str | None = None
    """How well the computer plays, if it has the second seat."""
    clock: tuple[float, float] | None = None
    """The seconds for each turn and in the bank, if they are not the pace's."""
    ahead: bool = True
    """Whether playing ahead was wanted."""
    variant: Variant = Variant.BACKGAMMON
    coached: bool = False
    """Whether a player in their first matches gets the tutor, and a button for hints."""
    start: State | None = None
    """The position that its first game begins from, with its score and its rules."""
    team: bool = False
    """Whether a team that votes plays each seat but the computer's. The bot's row holds those."""

    @property
    def rules(self) -> Rules:
        return self.start.rules if self.start else self.variant.rules(self.length)

    @property
    def between_two_people(self) -> bool:
        return self.level is None and not self.team

    @property
    def allows_ahead(self) -> bool:
        return self.ahead and self.between_two_people and self.pace is not Pace.LIVE

    @property
    def announced(self) -> bool:
        return self.occasion is not None and self.occasion.announced

    @property
    def serious(self) -> bool:
        """Whether it is played without hints and odds."""
        return self.rated or self.occasion is not None
