"""Teams, their votes, and when a vote is decided."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.engine.events import Event, Kind, Seat
from bot.engine.game import State
from bot.engine.plays import moved
from bot.members.model import Player

MOST_IN_A_TEAM = 100
MISSES = 3
"""Whoever has missed so many turns in a row does not count towards a majority."""


@dataclass(frozen=True, slots=True)
class Teammate:
    player: Player
    name: str
    seat: Seat
    joined_at: float
    seen_at: float
    """When they last joined or voted."""
    missed: int = 0
    gone: bool = False
    """They have left. The row stays, so that they cannot come back on the other side."""
    founder: bool = False
    """They asked for the match."""


@dataclass(frozen=True, slots=True)
class Vote:
    version: int
    """That of the board which it was cast on."""
    player_id: int
    number: int
    """Orders a turn's votes. One that is changed goes to the end."""
    choice: str
    """The same for plays that reach the same position."""
    event: Event
    judged: bool = False
    loss: float | None = None
    """None until it is judged, and if the turn was no decision."""


def choice_of(state: State, event: Event) -> str:
    return moved(state.position, event.steps).id if event.kind is Kind.MOVE else event.kind.value


def tally(votes: Iterable[Vote]) -> list[list[Vote]]:
    """Group one turn's votes by choice. The most come first, and among equals the earliest."""
    groups: dict[str, list[Vote]] = {}
    for vote in sorted(votes, key=lambda one: one.number):
        groups.setdefault(vote.choice, []).append(vote)
    return sorted(groups.values(), key=len, reverse=True)


def team_of(everyone: Iterable[Teammate], seat: Seat) -> list[Teammate]:
    return [one for one in everyone if one.seat == seat and not one.gone]


@dataclass(frozen=True, slots=True)
class Turn:
    """The team that is to act, and its votes so far."""

    team: Sequence[Teammate]
    votes: Sequence[Vote]

    @property
    def voters(self) -> list[Teammate]:
        voted = {vote.player_id for vote in self.votes}
        return [one for one in self.team if one.player.id in voted]

    @property
    def counted(self) -> list[Teammate]:
        voted = {vote.player_id for vote in self.votes}
        return [one for one in self.team if one.missed < MISSES or one.player.id in voted]

    def vote_of(self, player_id: int) -> Vote | None:
        return next((vote for vote in self.votes if vote.player_id == player_id), None)

    def decision(self, *, time_is_over: bool) -> Event | None:
        """Give what the team does. None while the vote goes on."""
        if not self.votes:
            return None
        leading, counted = tally(self.votes)[0], len(self.counted)
        decided = time_is_over or 2 * len(leading) > counted or len(self.votes) >= counted
        return leading[0].event if decided else None
