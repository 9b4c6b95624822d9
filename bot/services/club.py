"""What every use case is given, and the transaction around it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.engine.dice import Dice
from bot.errors import BackgammonError
from bot.storage.database import Database, Tx
from bot.storage.jobs import JobKey

P = ParamSpec("P")
T = TypeVar("T")

MINUTE, HOUR, DAY = 60, 3600, 86400


class RefusedError(BackgammonError):
    """A request that changes nothing."""


@dataclass(frozen=True, slots=True)
class Person:
    """A Discord user, with the name that they go by where they asked."""

    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Place:
    guild_id: int | None
    channel_id: int


@dataclass
class Club:
    database: Database
    clock: Callable[[], float]
    dice: Callable[[], Dice] | None = None
    """Scripted dice, in place of those from a match's seed."""
    on_jobs_changed: Callable[[Mapping[JobKey, float | None]], None] | None = None


@dataclass(frozen=True, slots=True)
class Work:
    """One transaction, at one moment."""

    club: Club
    tx: Tx
    now: float


UseCase = Callable[Concatenate[Club, P], Coroutine[Any, Any, T]]


def transaction(body: Callable[Concatenate[Work, P], Awaitable[T]]) -> UseCase[P, T]:
    """Make a use case that is called with the `Club`. An error leaves nothing changed."""

    @wraps(body)
    async def use_case(club: Club, /, *args: P.args, **kwargs: P.kwargs) -> T:
        async def run(tx: Tx) -> tuple[T, Tx]:
            return await body(Work(club, tx, club.clock()), *args, **kwargs), tx

        result, tx = await club.database.write(run)
        if tx.changed_jobs and club.on_jobs_changed:
            club.on_jobs_changed(tx.changed_jobs)
        return result

    return use_case


def query(body: Callable[Concatenate[Work, P], Awaitable[T]]) -> UseCase[P, T]:
    """Like `transaction`, for a use case that only reads."""

    @wraps(body)
    async def use_case(club: Club, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await club.database.read(
            lambda tx: body(Work(club, tx, club.clock()), *args, **kwargs)
        )

    return use_case
