"""What anyone may know of a match: its players, its terms, its clocks and how it stands."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from bot.core.places import Place
from bot.engine.events import Seat
from bot.engine.match import Match
from bot.engine.race import settled
from bot.engine.story import Entry, Story
from bot.members.model import Player
from bot.play.model.clocks import Alarm, Clock
from bot.play.model.terms import Terms

STALLING = 3
"""A leader has stalled who took more than this many times the other's time, and half the round."""
COMPUTER: Seat = 1


class Ground(StrEnum):
    """Why a match was decided off the board. These values are stored."""

    LEAD = "lead"
    STALLED = "stalled"
    QUICKER = "quicker"
    SEED = "seed"
    NO_SHOW = "no-show"


def at_the_deadline(
    score: tuple[int, int], used: tuple[float, float], allowed: float, better_seed: Seat
) -> tuple[Seat, Ground]:
    """Choose the winner. At any score the leader has the better chance, so no table is needed."""
    if score[0] != score[1]:
        leader = int(score[1] > score[0])
        stalled = used[leader] > max(STALLING * used[1 - leader], allowed / 2)
        return (1 - leader, Ground.STALLED) if stalled else (leader, Ground.LEAD)
    if round(used[0]) != round(used[1]):
        return int(used[1] < used[0]), Ground.QUICKER
    return better_seed, Ground.SEED


class Ending(StrEnum):
    PLAYED = "played"
    RESIGNED = "resigned"
    TIME = "time"
    AWARDED = "awarded"
    VOID = "void"
    ABANDONED = "abandoned"


class May(Enum):
    """What a player can do in a match. Every set of buttons is drawn from these."""

    GET_READY = auto()
    ROLL = auto()
    DOUBLE = auto()
    MOVE = auto()
    TAKE_OR_DROP = auto()
    BEAVER = auto()
    HAVE_A_HINT = auto()
    PLAY_AHEAD = auto()
    CLAIM = auto()
    """The win, or else give the opponent more time."""
    OFFER = auto()
    ANSWER_OFFER = auto()
    FINISH = auto()
    STOP = auto()


@dataclass(slots=True)
class Timing:
    clock: Clock | None = None
    alarm: Alarm = Alarm.NONE
    """The last that went off in this turn."""
    unready: frozenset[Seat] = frozenset()
    ready_at: tuple[float | None, float | None] = (None, None)
    """When each seat last tapped Ready."""
    waiting_since: float | None = None
    """While one is ready, and the other has a button to tap."""
    ready_within: float | None = None
    """What is left of a limit for no-shows."""
    called_at: float | None = None
    """Since when that runs."""
    unshown: bool = False
    """No screen has yet shown this turn to its player, so the clock stands still."""
    grace: float = 0
    """How long after it is shown the clock starts, unless the player acts sooner."""
    channel_lost: bool = False
    """The bot cannot post, so the clock stands still until the match has a channel again."""
    lost_at: float = 0
    shut_out: bool = False
    """In this turn its player was found unable to see the channel, and has been told."""
    reprieved: frozenset[Seat] = frozenset()
    """Who has had extra time for that. It is given once a match."""
    touched: frozenset[Seat] = frozenset()
    """Who has sent any action, or tapped a step."""


@dataclass(frozen=True, slots=True)
class Rivalry:
    """What a result means for its two players. The last three are the winner's, or else 0."""

    wins: tuple[int, int]
    """By seat, over each other, with this match."""
    climbed_to: int = 0
    """A higher place on the leaderboard."""
    streak: int = 0
    best_rating: int = 0


@dataclass(slots=True)
class Facts:
    """What screens tell of a match beyond its position."""

    story: Story = field(default_factory=Story)
    newcomers: frozenset[Seat] = frozenset()
    tutored: frozenset[Seat] = frozenset()
    """Who has the tutor in this match, whatever their preferences."""
    hints: tuple[int, int] = (0, 0)
    warnings: tuple[int, int] = (0, 0)
    """The tutor's."""
    lines_dropped: frozenset[Seat] = frozenset()
    """Whose line was dropped, until they have been told. No screen tells anyone else."""
    refused: Seat | None = None
    """Whose offer to resign was refused, until their next decision."""
    offered_in_game: int = 0
    """The computer offers to resign once a game."""
    rating_changes: tuple[tuple[float, float], ...] = ()
    """Each seat's rating before and after, once a rated match is over."""
    time_used: tuple[float, float] | None = None
    """By each seat, if a deadline decided the match."""
    ground: Ground | None = None
    """Why it was decided off the board."""
    ended_by: Seat | None = None
    """Who stopped or left a session, or ran out of time in it."""
    rivalry: Rivalry | None = None
    told_last: tuple[Entry, ...] = ()
    """What its result's message tells of the last turns, for when that is edited."""

    def assisted(self, seat: Seat) -> bool:
        """Play with the engine's help says nothing of the player."""
        return bool(self.hints[seat] or self.warnings[seat])


@dataclass(slots=True, kw_only=True)
class PublicMatch:
    """The part that a `StoredMatch` and a `MatchView` have in common."""

    id: int
    guild_id: int | None
    channel_id: int | None
    """None until its thread is opened."""
    parent_id: int | None
    """The channel that its thread is in."""
    players: tuple[Player, Player]
    names: tuple[str, str]
    """As stored. `bot.play.words.players` gives the computer and an erased player theirs."""
    terms: Terms
    match: Match
    facts: Facts
    timing: Timing
    started_at: float
    touched_at: float
    seed_message_id: int | None = None
    """It goes into every roll."""
    event_count: int = 0
    revision: int = 0
    """Counts the times that its row was written."""
    ended_at: float | None = None
    ending: Ending | None = None
    winner: Seat | None = None
    """Unlike `match.winner`, a director can correct it."""
    waiting_for: int | None = None
    """The key of the player who is `awaited`, if just one is. It spares reading the other's."""
    deadline: float | None = None
    browsers_until: tuple[float, float] = (0, 0)
    """When each seat's last signed-in browser is forgotten."""

    @property
    def people(self) -> list[Seat]:
        """The seats that are not the computer's."""
        return [seat for seat in (0, 1) if not self.is_computer(seat)]

    @property
    def playing(self) -> bool:
        return self.match.game > 0 and not self.match.over

    @property
    def place(self) -> Place:
        """Give its channel, or the one that its thread is to be opened in."""
        if self.channel_id is None:
            return Place(self.guild_id, self.parent_id or 0)
        return Place(self.guild_id, self.channel_id, self.parent_id)

    @property
    def ratings_at_stake(self) -> bool:
        """Whether a loss now would be rated. A look at the opening roll is no free way out."""
        return self.terms.rated and self.match.game > 0

    @property
    def awaits_hash(self) -> bool:
        """Whether it begins, or goes on after a restore, once the hash of its seed is posted."""
        return self.seed_message_id is None and not self.match.over and not self.timing.unready

    @property
    def waits_for_computer(self) -> bool:
        offer = self.match.offer
        asked = self.match.state.decider == COMPUTER or (
            offer is not None and offer.seat != COMPUTER
        )
        return self.terms.level is not None and self.playing and asked and not self.awaits_hash

    @property
    def claimable(self) -> bool:
        return self.playing and self.timing.alarm is Alarm.OUT_OF_TIME

    @property
    def awaited(self) -> frozenset[Seat]:
        """Who is to get ready, play, answer an offer to resign or claim the win.

        An offer stops no clock, so the player on turn is awaited even if it is their own.
        """
        match = self.match
        if self.claimable:
            return frozenset((0, 1))
        if match.over or self.timing.channel_lost:
            return frozenset()
        if not self.playing:
            return self.timing.unready
        return frozenset([match.state.decider, *([1 - match.offer.seat] if match.offer else [])])

    @property
    def may_stop(self) -> list[Seat]:
        """The computer never does."""
        return [seat for seat in sorted(self.match.may_stop) if not self.is_computer(seat)]

    @property
    def shown_score(self) -> tuple[int, int]:
        return self.match.state.shown_score

    def may(self, seat: Seat) -> set[May]:
        """List what that player can do now. It does not tell whether they have played ahead."""
        match, state = self.match, self.match.state
        if not self.playing:
            return {May.GET_READY} if seat in self.timing.unready and not match.over else set()
        on_turn, waits = seat == state.decider and not state.result, seat != state.decider
        allowed = {
            May.ROLL: on_turn and not (state.dice or state.doubled),
            May.DOUBLE: on_turn and state.may_double,
            May.MOVE: on_turn and state.dice,
            May.TAKE_OR_DROP: on_turn and state.doubled,
            May.BEAVER: on_turn and state.may_beaver,
            May.HAVE_A_HINT: on_turn and not self.terms.serious,
            May.PLAY_AHEAD: waits and self.terms.allows_ahead and not state.doubled,
            May.CLAIM: waits and self.claimable,
            May.OFFER: seat not in match.offered,
            May.ANSWER_OFFER: match.offer and match.offer.seat != seat,
            May.FINISH: settled(state),
            May.STOP: seat in self.may_stop,
        }
        return {what for what, may in allowed.items() if may}

    def touched_by(self, seat: Seat) -> bool:
        ready = self.timing.ready_at[seat] is not None
        return ready or seat in self.match.moved or seat in self.timing.touched

    def is_computer(self, seat: Seat) -> bool:
        return self.terms.level is not None and seat == COMPUTER

    def waits_for(self, user_id: int) -> bool:
        return self.seat_of(user_id) in self.awaited

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in (0, 1) if self.players[seat].user_id == user_id), None)

    def has_player(self, user_id: int) -> bool:
        return self.seat_of(user_id) is not None

    def is_yet_to_begin(self, user_id: int) -> bool:
        seat, paired = self.seat_of(user_id), self.terms.occasion and not self.match.over
        return bool(paired) and seat is not None and not self.touched_by(seat)
