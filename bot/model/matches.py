"""A match with its players, its terms and its clocks."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from bot.competition.clocks import Alarm, Clock
from bot.engine.draft import Tap
from bot.engine.events import Seat
from bot.engine.game import State
from bot.engine.match import Match
from bot.engine.story import Entry, Story
from bot.model.players import Player
from bot.model.terms import Terms

COMPUTER: Seat = 1


class Ending(StrEnum):
    PLAYED = "played"
    RESIGNED = "resigned"
    TIME = "time"
    AWARDED = "awarded"
    VOID = "void"
    ABANDONED = "abandoned"


class Act(StrEnum):
    VOID = "void"
    AWARD = "award"
    CORRECT = "correct"
    ADD_TIME = "add-time"


@dataclass(frozen=True, slots=True)
class Ruling:
    """A director's act, kept only until its notice is posted."""

    act: Act
    director_id: int
    seat: Seat | None
    seconds: float
    reason: str | None


@dataclass(slots=True)
class Timing:
    clock: Clock | None = None
    alarm: Alarm = Alarm.NONE
    """The last that went off in this turn."""
    acted_at: tuple[float, float] = (0, 0)
    unready: frozenset[Seat] = frozenset()
    ready_at: tuple[float | None, float | None] = (None, None)
    """When each seat last tapped Ready."""
    waiting_since: float | None = None
    """While one is ready, and the other has a button to tap."""
    stranded: bool = False
    """The channel is lost, so the clock stands still."""


@dataclass(frozen=True, slots=True)
class Final:
    """A game's last board."""

    game: int
    state: State
    entries: tuple[Entry, ...]
    last_play: Entry | None = None


@dataclass(slots=True)
class Screen:
    """What the match's channel shows, and what it is still owed."""

    message_id: int | None = None
    revision: int = 0
    story: Story = field(default_factory=Story)
    taps: tuple[Tap, ...] = ()
    newcomers: frozenset[Seat] = frozenset()
    finals_owed: tuple[Final, ...] = ()
    board_owed: bool = False
    offer_owed: bool = False
    rulings_owed: tuple[Ruling, ...] = ()
    refusal_owed: bool = False
    """The computer has refused an offer to resign."""
    offered_in_game: int = 0
    """The computer offers to resign once a game."""
    hints: tuple[int, int] = (0, 0)
    ping: Seat | None = None
    ping_at: float | None = None
    """Until then the ping is held back."""
    seed_channel_id: int | None = None
    """Where the hash was posted, if the match has moved since."""
    redraw_at: float | None = None
    rating_changes: tuple[tuple[float, float], ...] = ()
    """Each seat's rating before and after, once a rated match is over."""
    time_used: tuple[float, float] | None = None
    """By each seat, if that decided the match."""


@dataclass(slots=True)
class StoredMatch:
    """A match with its players, its channel and its terms."""

    id: int
    guild_id: int | None
    channel_id: int | None
    """None until its thread is opened."""
    parent_id: int | None
    """The channel that its thread is in."""
    players: tuple[Player, Player]
    names: tuple[str, str]
    terms: Terms
    seed: str = field(repr=False)
    match: Match
    screen: Screen
    timing: Timing
    started_at: float
    touched_at: float
    seed_message_id: int | None = None
    event_count: int = 0
    ended_at: float | None = None
    ending: Ending | None = None
    winner: Seat | None = None
    """Unlike `match.winner`, a director can correct it."""
    waiting_for: int | None = None
    """The key of the player who must act. This and the deadline are derived, for sorting."""
    deadline: float | None = None

    @property
    def unsealed(self) -> bool:
        """Whether it is time to post the seed's hash."""
        return self.seed_message_id is None and not self.match.over and not self.timing.unready

    @property
    def waits_for_computer(self) -> bool:
        offer = self.match.offer
        asked = self.match.state.decider == COMPUTER or (
            offer is not None and offer.seat != COMPUTER
        )
        return self.terms.level is not None and self.playing and asked

    @property
    def claimable(self) -> bool:
        return self.playing and self.timing.alarm is Alarm.OUT_OF_TIME

    def is_computer(self, seat: Seat) -> bool:
        return self.terms.level is not None and seat == COMPUTER

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in (0, 1) if self.players[seat].user_id == user_id), None)

    @property
    def playing(self) -> bool:
        return self.match.game > 0 and not self.match.over


MatchView = StoredMatch
