"""Tournaments and leagues, as the rest of the bot sees them.

Their parts, and the `Draw`, are stored as JSON under their fields' names. A new field needs a
default; a renamed one needs a migration.
"""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.core.owed import Outbox
from bot.core.places import Place
from bot.engine.rules import Variant
from bot.members.model import Pace
from bot.play.model.terms import Bracket, Occasion
from bot.tournaments.rules import knockout, rounds
from bot.tournaments.rules.draws import Draw, Format, Pairing, Seed, Spot

POST_TOURNAMENT_JOB, POST_LEAGUE_JOB = "post-tournament", "post-league"


def _new_key() -> str:
    return secrets.token_hex(12)


class NewsTopic(StrEnum):
    ROUND = "round"
    DEADLINE = "deadline"
    END = "end"
    TOO_FEW = "too-few"
    CORRECTED = "corrected"
    REPLAYED = "replayed"
    STANDS = "stands"
    SEASON = "season"
    REMINDER = "reminder"
    LEFT_OUT = "left-out"
    BEGUN = "begun"
    OVERDUE = "overdue"
    FINAL = "final"
    CONSOLATION = "consolation"
    NO_REPEAT = "no-repeat"
    DROPPED = "dropped"


@dataclass(frozen=True, slots=True)
class News:
    """Of a tournament or a league."""

    topic: NewsTopic
    number: int = 0
    """The round, match or season that it is about, a count, or a reminder's first entry."""
    players: tuple[int, ...] = ()
    """The keys of those whom it is to be told to."""


@dataclass(slots=True)
class EventOutbox(Outbox[News]):
    notices: tuple[News, ...] = ()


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
    no_show: float | None = None
    """The seconds to get ready in. Only an evening, which is played at one sitting, has it."""
    final_length: int | None = None
    clock: tuple[float, float] | None = None
    """The seconds for each turn and in the bank, if they are not the pace's."""
    variant: Variant = Variant.BACKGAMMON


@dataclass(slots=True)
class Timetable:
    starts_at: float | None = None
    round_began_at: float = 0
    round_seconds: float = 0
    deadline: float = 0
    """Derived from those two and the bot's outages. If each match has its own, the last."""
    next_batch_at: float = 0
    zone: str = "UTC"
    """By whose clocks the start was given."""
    remind_at: float | None = None
    reminded: bool = False
    repeats: int = 0
    """How many more weeks it is opened again if nobody comes. With 0 it is not weekly."""


@dataclass(frozen=True, slots=True)
class Entrant:
    player_id: int
    user_id: int | None
    """Read from the player's row; none once they are erased."""
    name: str
    checked_in: bool = False
    fixed_seed: Seed | None = None
    """The one that a director has set."""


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
    entries: list[Entrant] = field(default_factory=list)
    """In the order of joining, and from the start in the order of their seeds."""
    champion_id: int | None = None
    ended_at: float | None = None
    league_id: int | None = None
    season: int | None = None
    organiser_id: int | None = None
    """The key of the member who opened it, if it is a cup among friends."""
    outbox: EventOutbox = field(default_factory=EventOutbox)
    key: str = field(default_factory=_new_key, repr=False)
    """In the address of its page."""

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id)

    def entry(self, seed: Seed) -> Entrant:
        return self.entries[seed - 1]

    def occasion(self, spot: Spot | None = None) -> Occasion:
        """The whole of it, or one match's round. A round robin has none."""
        draw, whole = self.draw, Occasion(self.name, season=self.season)
        whole = replace(whole, division=self.conditions.division)
        if spot is None or draw.format is Format.ROUND_ROBIN:
            return whole
        last_chance = spot.bracket is Bracket.CONSOLATION and spot.round == draw.rounds - 1
        final = last_chance or knockout.is_final(draw, spot)
        return replace(whole, round=spot.round, final=final, bracket=spot.bracket)

    def length_of(self, pairing: Pairing) -> int:
        final = knockout.is_final(self.draw, pairing.spot)
        return (final and self.conditions.final_length) or self.conditions.length

    def deadline_of(self, pairing: Pairing) -> float:
        return (pairing.period or self.timetable).deadline

    @property
    def checking_in(self) -> bool:
        return self.stage is Stage.OPEN and self.timetable.reminded and self.is_evening

    @property
    def is_evening(self) -> bool:
        return self.conditions.no_show is not None

    @property
    def takes_latecomer(self) -> bool:
        room = len(self.entries) < self.conditions.limit
        return room and self.stage is Stage.RUNNING and rounds.with_latecomer(self.draw) is not None

    def still_playing(self, seed: Seed | None = None) -> set[int | None]:
        """The users in its unfinished matches, or in those of one seed."""
        pairings = [one for one in self.draw.unfinished if seed is None or seed in one.seeds]
        return {self.entry(player).user_id for one in pairings for player in one.players}

    def seed_of(self, user_id: int) -> Seed | None:
        return next((n for n, one in enumerate(self.entries, 1) if one.user_id == user_id), None)

    def has_player(self, user_id: int) -> bool:
        return self.seed_of(user_id) is not None

    @property
    def champion(self) -> Entrant | None:
        return next((one for one in self.entries if one.player_id == self.champion_id), None)

    @property
    def over(self) -> bool:
        return self.stage in (Stage.FINISHED, Stage.CANCELLED)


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
    zone: str = "UTC"
    """In which its starts are shown."""
    variant: Variant = Variant.BACKGAMMON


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
    outbox: EventOutbox = field(default_factory=EventOutbox)
    key: str = field(default_factory=_new_key, repr=False)
    """In the address of its page."""

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id)

    def member(self, user_id: int) -> Member | None:
        return next((one for one in self.members if one.user_id == user_id), None)

    def has_player(self, user_id: int) -> bool:
        return self.member(user_id) is not None
