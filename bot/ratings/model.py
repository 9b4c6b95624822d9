"""Finished matches as the ratings see them, and the leaderboards' lines."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.core.database.connection import Tx
from bot.core.work import Hook, UnitOfWork
from bot.engine.events import Seat
from bot.engine.rules import Variant
from bot.play.model.matches import Ending
from bot.play.model.terms import Occasion

RULED = Ending.VOID, Ending.AWARDED
"""The endings that a director can give a finished match."""
ABSENT = -1
"""The experience of an imported result in an edition of the ratings that does not count it."""


@dataclass(slots=True)
class PlayerResult:
    """One player's side of a finished match, or a rating that was imported for them."""

    guild_id: int
    match_id: int | None
    """None if it was imported, and has a `row_id`."""
    seat: Seat
    player_id: int
    opponent_id: int
    at: float
    length: int
    rated: bool
    won: bool | None
    """None if the match has no result."""
    games_won: int
    gammons: int
    experience: int
    """Before this match."""
    rating_before: float
    rating_after: float
    equity_lost: float = 0
    decisions: int = 0
    """Both are 0 until the match is analysed."""
    id: int = 0
    position: int = 0
    row_id: int | None = None
    variant: Variant = Variant.BACKGAMMON
    """Each has ratings of its own."""

    @property
    def sets_rating(self) -> bool:
        return self.row_id is not None and not self.rated

    @property
    def counts(self) -> bool:
        return self.rated and self.won is not None


@dataclass(frozen=True, slots=True)
class Standing:
    player_id: int
    ranking: str
    name: str
    score: float
    wins: int
    losses: int
    provisional: bool
    played_at: float
    pr: float | None = None


@dataclass(frozen=True, slots=True)
class Title:
    """A tournament that a player has won."""

    occasion: Occasion
    at: float


class ImportedRow(Protocol):
    rating: float | None
    """None if it is a result."""
    experience: int | None


class Imported(Protocol):
    async def file_some(self, work: UnitOfWork, guild_id: int, /) -> bool:
        """Turn some rows into results, before a replay. Return whether there were any."""

    async def sweep_some(self, work: UnitOfWork, guild_id: int, /) -> bool:
        """Delete some that are taken back, after a replay. Return whether there were any."""

    async def is_due(self, work: UnitOfWork, guild_id: int, /) -> bool: ...

    async def rows(self, tx: Tx, row_ids: Collection[int], /) -> Mapping[int, ImportedRow]:
        """Find those that are not taken back."""

    async def names(self, tx: Tx, result_ids: Sequence[int], /) -> dict[int, str]:
        """Find by player the names in these results, but for players who have been erased."""

    async def opponents(self, tx: Tx, result_ids: Sequence[int], /) -> dict[int, str]:
        """Find by result the opponent's name, unless it is taken back."""

    async def last_position(self, tx: Tx, guild_id: int, /) -> int: ...


IMPORTED = Hook[Imported]()
