"""What Discord is owed: for each match, tournament and league, one current message and notices.

A notice is worded when it is posted, so it holds no sentence and no name.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from bot.engine.draft import Tap
from bot.engine.events import Kind, Seat
from bot.engine.game import State
from bot.engine.match import Offer
from bot.engine.story import Entry
from bot.play.model.clocks import Alarm


class Owner(StrEnum):
    """What an outbox is of. Each is also the kind of the job that posts it."""

    MATCH = "post-match"
    TOURNAMENT = "post-tournament"
    LEAGUE = "post-league"
    DAILY = "post-daily"


@dataclass(frozen=True, slots=True)
class Final:
    """A game's last board."""

    game: int
    state: State
    entries: tuple[Entry, ...]
    last_play: Entry | None = None
    notice: Literal["final"] = "final"


class Act(StrEnum):
    VOID = "void"
    AWARD = "award"
    CORRECT = "correct"
    ADD_TIME = "add-time"


@dataclass(frozen=True, slots=True)
class Ruling:
    act: Act
    director_id: int
    seat: Seat | None
    seconds: float
    reason: str | None
    notice: Literal["ruling"] = "ruling"


@dataclass(frozen=True, slots=True)
class OfferMade:
    offer: Offer
    notice: Literal["offer-made"] = "offer-made"


@dataclass(frozen=True, slots=True)
class OfferClosed:
    message_id: int | None
    offered_by: Seat
    by: Kind | None
    """`RESIGN` if it was accepted, and `REFUSE` if it was refused. All else lets it lapse."""
    notice: Literal["offer-closed"] = "offer-closed"


@dataclass(frozen=True, slots=True)
class Reminder:
    alarm: Alarm
    notice: Literal["reminder"] = "reminder"


class Loss(StrEnum):
    """How a match can be without a channel."""

    CLOSED = "closed"
    NO_THREAD = "no-thread"
    HIDDEN = "hidden"
    """From one of its players. It stops no clock."""


@dataclass(frozen=True, slots=True)
class ChannelLost:
    how: Loss
    notice: Literal["channel-lost"] = "channel-lost"


class Topic(StrEnum):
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

    topic: Topic
    number: int = 0
    """The round, match or season that it is about, a count, or a reminder's first entry."""
    players: tuple[int, ...] = ()
    """The keys of those whom it is to be told to."""
    notice: Literal["news"] = "news"


Notice = Final | Ruling | OfferMade | OfferClosed | Reminder | ChannelLost | News


@dataclass(slots=True)
class Posted:
    """How much of what was owed got through."""

    notices: list[Notice] = field(default_factory=list)
    message_id: int | None = None
    """The message that is now the current one."""
    offer_id: int | None = None


@dataclass(slots=True)
class Outbox:
    message_id: int | None = None
    """The one message that is kept current: a board, or a table."""
    redraw: bool = False
    revision: int = 0
    """Counts the times that it went out of date."""
    notices: tuple[Notice, ...] = ()
    due: float | None = None
    """When its job posts what no reply has."""
    given_up: bool = False

    @property
    def owes(self) -> bool:
        return self.redraw or bool(self.notices)

    @property
    def direct(self) -> list[Ruling | ChannelLost]:
        """What goes to the players themselves if there is no channel to post in."""
        return [one for one in self.notices if isinstance(one, Ruling | ChannelLost)]

    def outdate(self) -> None:
        self.redraw, self.revision = True, self.revision + 1

    def add(self, notice: Notice) -> None:
        self.notices += (notice,)

    def drop(self, *kinds: type[Notice]) -> None:
        self.notices = tuple(one for one in self.notices if not isinstance(one, kinds))

    def note(self, drawn: "Outbox", posted: Posted) -> bool:
        """Returns whether the present message is up: more may have happened while it was sent."""
        left = list(self.notices)
        for notice in posted.notices:
            if notice in left:
                left.remove(notice)
        self.notices = tuple(left)
        self.message_id = posted.message_id or self.message_id
        current = posted.message_id is not None and self.revision == drawn.revision
        self.redraw &= not current
        return current


@dataclass(slots=True)
class Board:
    """The state of a match's board in Discord."""

    taps: tuple[Tap, ...] = ()
    """A play in the making."""
    ping: Seat | None = None
    """Whom the next board calls. At the end of a match, None is both."""
    ping_at: float | None = None
    """Until then the ping is held back."""
    seen_at: tuple[float, float] = (0, 0)
    """When each seat last acted or looked."""
    on_page: frozenset[Seat] = frozenset()
    """Whose last sign of life came from the browser."""
    drawn_at: float = 0
    offer_id: int | None = None
    """The message of the open offer to resign."""
    seed_channel_id: int | None = None
    """Where the hash was posted, if the match has moved since."""
    told_of_loss: bool = False
    """A channel that is tried again in vain is no news."""
    told_directly: frozenset[Seat] = frozenset()
    """Who has had the first of the direct notices, while the other's copy is tried again."""
