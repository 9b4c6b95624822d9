"""What every use case is given, and the transaction around it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.analysis.analyst import Analyst
from bot.engine.dice import Dice
from bot.errors import BackgammonError
from bot.services.uptime import Uptime
from bot.storage.database import Database, Tx
from bot.storage.jobs import JobKey
from bot.storage.records import Player

P = ParamSpec("P")
T = TypeVar("T")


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
    parent_id: int | None = None
    """If the channel is a thread, the channel that it is in."""
    why_no_thread: str | None = None
    """The end of a sentence, if the bot can open no thread here."""


@dataclass
class Club:
    database: Database
    uptime: Uptime
    analyst: Analyst
    clock: Callable[[], float]
    dice: Callable[[], Dice] | None = None
    """Scripted dice, in place of those from a match's seed."""
    on_jobs_changed: Callable[[Mapping[JobKey, float | None]], None] | None = None
    on_export: list[Callable[[Work, Player], Awaitable[dict[str, Any]]]] = field(
        default_factory=list
    )
    on_erase: list[Callable[[Work, Player], Awaitable[None]]] = field(default_factory=list)
    """These two let features that play knows nothing of take part in `/mydata`."""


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

        with club.uptime.writing(club.clock()):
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
