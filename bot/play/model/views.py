"""What a screen is given of a match."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.addresses import in_discord
from bot.engine.events import Event, Seat
from bot.engine.line import MOST_TURNS
from bot.engine.story import Entry
from bot.play.model.matches import May, PublicMatch
from bot.play.model.notices import Board, MatchOutbox


@dataclass(frozen=True, slots=True)
class SeedRolls:
    """The rolls of a match that came from one seed. A restore begins another."""

    seed: str = field(repr=False)
    channel_id: int | None
    message_id: int
    """The message that gave the seed's hash."""
    rolls: tuple[int, int]
    """The numbers of the first and the last."""


@dataclass(slots=True, kw_only=True)
class MatchView(PublicMatch):
    """Nothing in it is kept from an opponent or a spectator."""

    key: str
    """In the address of its page, since its channel may be private."""
    link: str | None
    """To that page, if the host serves it."""
    offers_sign_in: bool
    """Whether the host does, and one of its players has no signed-in browser."""
    seed_hash: str
    revealed_seed: str | None
    """None until the match is over."""
    revealed_seeds: tuple[SeedRolls, ...]
    """Empty until the match is over."""
    message_id: int | None
    """Its board in Discord."""

    @property
    def board_link(self) -> str:
        return in_discord(self.guild_id, self.channel_id or self.parent_id, self.message_id)


@dataclass(frozen=True, slots=True)
class Update:
    """A match after a change, with what Discord is owed of it."""

    view: MatchView
    outbox: MatchOutbox
    board: Board


class Change(NamedTuple):
    """What listeners are given after a commit."""

    view: MatchView
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class OwnBoard:
    """For one player's eyes only."""

    view: MatchView
    """If `ahead`, its match and story are as the player's line leaves them."""
    seat: Seat
    mark: int
    """Goes with an action on this board, as a version does on the public one."""
    ahead: bool = False
    turns: int = 0
    """The player's own, stored on the line."""
    foreseen: tuple[Entry, ...] = ()
    """The line since the player's last play on it."""

    @property
    def awaits_guess(self) -> bool:
        state = self.view.match.state
        return self.ahead and state.turn != self.seat and bool(state.dice) and not state.result

    @property
    def can_act(self) -> bool:
        state = self.view.match.state
        return (self.view.playing and not state.result and state.decider == self.seat) or (
            self.awaits_guess
        )

    @property
    def can_go_on(self) -> bool:
        """Whether Play ahead would show more."""
        more = self.turns < MOST_TURNS and not self.view.match.state.result
        return more and May.PLAY_AHEAD in self.view.may(self.seat) and not self.can_act


class MatchLocation(NamedTuple):
    match_id: int
    channel_id: int | None
    parent_id: int | None
    channel_lost: bool
