"""What every use case is given, and the transaction around it."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from bot.analysis.analyst import Analyst
from bot.core.database import notices
from bot.core.database.connection import Database, Tx
from bot.core.languages import Languages
from bot.core.limits import Limits
from bot.core.people import ServerMember
from bot.core.store import jobs
from bot.core.store.jobs import JobKey
from bot.core.store.restores import Restore
from bot.core.uptime import Uptime
from bot.engine.dice import Dice
from bot.time_limits import TRANSACTION

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

Handler = Callable[[int], Awaitable[object]]
"""Given a job's subject. It may run again after a crash, so it checks what is left to do."""
Listener = Callable[[int | None, object], None]
"""Given a match's key after a commit that changed it, or None if any may have changed, and the
change if this process made it. It must not wait for anything."""


@dataclass
class Core:
    """All that stands behind the screens."""

    database: Database
    uptime: Uptime
    analyst: Analyst
    clock: Callable[[], float]
    dice: Callable[[], Dice] | None = None
    """Scripted dice, in place of those from a match's seed."""
    jobs: dict[str, Handler] = field(default_factory=dict)
    """By kind."""
    listeners: list[Listener] = field(default_factory=list)
    site: str | None = None
    """What links to the browser's board begin with, if there is one."""
    on_jobs_changed: Callable[[Mapping[JobKey, float | None]], None] | None = None
    restores: list[Restore] = field(default_factory=list)
    """Those that the database has been through, the oldest first."""
    hooked: dict[object, list[Any]] = field(default_factory=dict)
    languages: Languages = field(init=False)
    limits: Limits = field(init=False)
    find_member: Callable[[int, int], Awaitable[ServerMember | None]] = field(init=False)
    """Asks Discord, by a server's ID and a user's. The client sets it."""

    def __post_init__(self) -> None:
        self.languages = Languages(self.database)
        self.limits = Limits(lambda: self.clock())


class Hook(Generic[T]):
    """A place where a feature finds what others, which it may not import, have registered."""

    def add(self, core: Core, *added: T) -> None:
        self.of(core).extend(added)

    def of(self, core: Core) -> list[T]:
        return core.hooked.setdefault(self, [])

    def one(self, core: Core) -> T:
        (only,) = self.of(core)
        return only


@dataclass(frozen=True, slots=True)
class Instant:
    """The time at which something happens. It reaches no database."""

    core: Core
    now: float


@dataclass(frozen=True, slots=True)
class UnitOfWork(Instant):
    """One transaction, at one moment."""

    tx: Tx
    changed: dict[int, object] = field(default_factory=dict)
    """For the listeners, by the key of each match whose pages are now out of date."""


UseCase = Callable[Concatenate[Core, P], Coroutine[Any, Any, T]]


def transaction(body: Callable[Concatenate[UnitOfWork, P], Awaitable[T]]) -> UseCase[P, T]:
    """Make a use case that is called with the `Core`. An error leaves nothing changed."""

    @wraps(body)
    async def use_case(core: Core, /, *args: P.args, **kwargs: P.kwargs) -> T:
        async def run(tx: Tx) -> tuple[T, UnitOfWork]:
            work = UnitOfWork(core, core.clock(), tx)
            result = await _in_time(body(work, *args, **kwargs))
            await jobs.write_schedule(tx)
            await notices.send(tx, core.database, work.changed)
            return result, work

        with core.uptime.writing(core.clock()):
            result, work = await core.database.write(run)
        _tell(core, work)
        return result

    return use_case


async def _in_time(body: Awaitable[T]) -> T:
    """The database rolls back one that hangs, and raises its own error."""
    async with asyncio.timeout(TRANSACTION):
        return await body


def _tell(core: Core, work: UnitOfWork) -> None:
    if work.tx.changed_locales:
        core.languages.note(work.tx.changed_locales)
    if work.tx.changed_jobs and core.on_jobs_changed:
        core.on_jobs_changed(work.tx.changed_jobs)
    for match_id, change in work.changed.items():
        for listener in core.listeners:
            try:
                listener(match_id, change)
            except Exception:  # The change is made, so its author must not be told otherwise.
                log.exception("A listener failed")


def query(body: Callable[Concatenate[UnitOfWork, P], Awaitable[T]]) -> UseCase[P, T]:
    """Make a use case that only reads, as `transaction` does one that writes."""

    @wraps(body)
    async def use_case(core: Core, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await core.database.read(
            lambda tx: _in_time(body(UnitOfWork(core, core.clock(), tx), *args, **kwargs))
        )

    return use_case
