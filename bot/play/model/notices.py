"""What Discord is owed of a match.

A notice is worded when it is posted, so it holds no sentence and no name.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bot.core.owed import Outbox
from bot.engine.draft import Tap
from bot.engine.events import Kind, Seat
from bot.engine.game import State
from bot.engine.match import Offer
from bot.engine.story import Entry
from bot.play.model.clocks import Alarm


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


Notice = Final | Ruling | OfferMade | OfferClosed | Reminder | ChannelLost


@dataclass(slots=True)
class MatchOutbox(Outbox[Notice]):
    notices: tuple[Notice, ...] = ()

    @property
    def direct(self) -> list[Ruling | ChannelLost]:
        """What goes to the players themselves if there is no channel to post in."""
        return [one for one in self.notices if isinstance(one, Ruling | ChannelLost)]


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
    voters_at: float = 0
    """When a team's board was last edited to show who has voted, or is next to be."""
    offer_id: int | None = None
    """The message of the open offer to resign."""
    seed_channel_id: int | None = None
    """Where the hash was posted, if the match has moved since."""
    told_of_loss: bool = False
    """A channel that is tried again in vain is no news."""
    told_directly: frozenset[Seat] = frozenset()
    """Who has had the first of the direct notices, while the other's copy is tried again."""
