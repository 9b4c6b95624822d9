"""Tournaments and leagues, as the rest of the bot sees them.

Their parts, and the `Draw`, are stored as JSON under their fields' names. A new field needs a
default; a renamed one needs a migration.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from bot.competition.clocks import Pace
from bot.competition.draws import Draw, Format, Seed
from bot.model.outbox import Outbox
from bot.model.terms import Occasion


class Stage(StrEnum):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    """With no champion if nobody remained. A director's correction can still change it."""
    CANCELLED = "cancelled"


@dataclass(frozen=True, slots=True)
class Conditions:
    length: int
    pace: Pace
    rated: bool
    limit: int
    """Of players."""
    round_seconds: float | None = None
    """None to have it worked out from the rest."""
    division: int | None = None
    """Which of its season's. The tournament then has its league's name."""
    ahead: bool = True


@dataclass(slots=True)
class Timetable:
    starts_at: float | None = None
    round_began_at: float = 0
    round_seconds: float = 0
    deadline: float = 0
    """Derived from those two and the bot's outages."""
    next_batch_at: float = 0


@dataclass(frozen=True, slots=True)
class Entry:
    player_id: int
    user_id: int | None
    """Read from the player's row; none once they are erased."""
    name: str


@dataclass(slots=True)
class Tournament:
    id: int
    guild_id: int
    name: str
    conditions: Conditions
    draw: Draw
    timetable: Timetable
    channel_id: int
    stage: Stage = Stage.OPEN
    entries: list[Entry] = field(default_factory=list)
    """In the order of joining, and from the start in the order of their seeds."""
    champion_id: int | None = None
    ended_at: float | None = None
    league_id: int | None = None
    season: int | None = None
    outbox: Outbox = field(default_factory=Outbox)

    def entry(self, seed: Seed) -> Entry:
        return self.entries[seed - 1]

    def occasion(self, round_: int | None = None) -> Occasion:
        """The whole of it, or one round. A round robin's matches are all played at once."""
        round_ = None if self.draw.format is Format.ROUND_ROBIN else round_
        final = self.draw.format is Format.KNOCKOUT and round_ == self.draw.rounds
        division = self.conditions.division
        return Occasion(self.name, round=round_, final=final, season=self.season, division=division)

    def still_playing(self, seed: Seed | None = None) -> set[int | None]:
        """The users in its unfinished matches, or in those of one seed."""
        pairings = [one for one in self.draw.unfinished if seed is None or seed in one.seeds]
        return {self.entry(player).user_id for one in pairings for player in one.players}

    def seed_of(self, user_id: int) -> Seed | None:
        return next((n for n, one in enumerate(self.entries, 1) if one.user_id == user_id), None)

    @property
    def champion(self) -> Entry | None:
        return next((one for one in self.entries if one.player_id == self.champion_id), None)

    @property
    def over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CANCELLED)


@dataclass(frozen=True, slots=True)
class Title:
    """A tournament that a player has won."""

    occasion: Occasion
    at: float


@dataclass(frozen=True, slots=True)
class LeagueConditions:
    length: int
    pace: Pace
    rated: bool
    division_size: int
    movers: int
    """How many go up, and how many down, between two divisions."""
    season_seconds: float
    ahead: bool = True


@dataclass(slots=True)
class Member:
    player_id: int
    user_id: int
    name: str
    division: int | None = None
    seed: Seed | None = None
    """With the division, their line in the latest season. A newcomer has none."""
    placed: int | None = None
    """The division that a director has chosen for the next season."""


@dataclass(slots=True)
class League:
    id: int
    guild_id: int
    name: str
    conditions: LeagueConditions
    channel_id: int
    next_season_at: float | None = None
    season: int = 0
    """The latest to have begun."""
    playing: bool = False
    closed: bool = False
    members: list[Member] = field(default_factory=list)
    outbox: Outbox = field(default_factory=Outbox)

    def member(self, user_id: int) -> Member | None:
        return next((one for one in self.members if one.user_id == user_id), None)
