"""What every use case is given, and the transaction around it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.analysis.analyst import Analyst
from bot.engine.dice import Dice
from bot.model.players import Player
from bot.services.uptime import Uptime
from bot.storage.database import Database, Tx
from bot.storage.jobs import JobKey

P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class Core:
    database: Database
    uptime: Uptime
    analyst: Analyst
    clock: Callable[[], float]
    dice: Callable[[], Dice] | None = None
    """Scripted dice, in place of those from a match's seed."""
    on_jobs_changed: Callable[[Mapping[JobKey, float | None]], None] | None = None
    on_export: list[Callable[[UnitOfWork, Player], Awaitable[dict[str, Any]]]] = field(
        default_factory=list
    )
    on_erase: list[Callable[[UnitOfWork, Player], Awaitable[bool]]] = field(default_factory=list)
    """These two let features that play knows nothing of take part in `/mydata`.

    One that erases does a little, and returns whether it may have more to do.
    """


@dataclass(frozen=True, slots=True)
class UnitOfWork:
    """One transaction, at one moment."""

    core: Core
    tx: Tx
    now: float


UseCase = Callable[Concatenate[Core, P], Coroutine[Any, Any, T]]


def transaction(body: Callable[Concatenate[UnitOfWork, P], Awaitable[T]]) -> UseCase[P, T]:
    """Make a use case that is called with the `Club`. An error leaves nothing changed."""

    @wraps(body)
    async def use_case(core: Core, /, *args: P.args, **kwargs: P.kwargs) -> T:
        async def run(tx: Tx) -> tuple[T, Tx]:
            return await body(UnitOfWork(core, tx, core.clock()), *args, **kwargs), tx

        with core.uptime.writing(core.clock()):
            result, tx = await core.database.write(run)
        if tx.changed_jobs and core.on_jobs_changed:
            core.on_jobs_changed(tx.changed_jobs)
        return result

    return use_case


def query(body: Callable[Concatenate[UnitOfWork, P], Awaitable[T]]) -> UseCase[P, T]:
    """Like `transaction`, for a use case that only reads."""

    @wraps(body)
    async def use_case(core: Core, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await core.database.read(
            lambda tx: body(UnitOfWork(core, tx, core.clock()), *args, **kwargs)
        )

    return use_case
