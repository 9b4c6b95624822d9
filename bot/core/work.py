"""What every use case is given, and the transaction around it."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.analysis.analyst import Analyst
from bot.core.database import notices
from bot.core.database.connection import Database, Tx
from bot.core.languages import Languages
from bot.core.limits import Allowance
from bot.core.people import ServerMember
from bot.core.rows import Restore
from bot.core.store import jobs
from bot.core.store.jobs import JobKey
from bot.core.uptime import Uptime
from bot.engine.dice import Dice
from bot.engine.events import Event
from bot.members.model.players import Player
from bot.play.model.stored import StoredMatch
from bot.play.model.views import MatchView
from bot.time_limits import TRANSACTION

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

Handler = Callable[[int], Awaitable[object]]
"""Given a job's subject. It may run again after a crash, so it checks what is left to do."""


@dataclass
class Hooks:
    """How other features take part in what play and `/mydata` do. `bot.app` fills them in."""

    match_ended: list[Callable[[UnitOfWork, StoredMatch], Awaitable[None]]] = field(
        default_factory=list
    )
    """Within the transaction that ends it."""
    tutor: Callable[[MatchView, Event], Awaitable[float | None]] | None = None
    """Gives what an action would lose, if that is worth a warning."""
    export: list[Callable[[UnitOfWork, Player], Awaitable[dict[str, Any]]]] = field(
        default_factory=list
    )
    erase: list[Callable[[UnitOfWork, Player], Awaitable[bool]]] = field(default_factory=list)
    """Each does a little, and returns whether it may have more to do."""


@dataclass
class Core:
    """All that stands behind the screens."""

    database: Database
    uptime: Uptime
    analyst: Analyst
    clock: Callable[[], float]
    dice: Callable[[], Dice] | None = None
    """Scripted dice, in place of those from a match's seed."""
    hooks: Hooks = field(default_factory=Hooks)
    jobs: dict[str, Handler] = field(default_factory=dict)
    """By kind."""
    listeners: list[Callable[[int | None], None]] = field(default_factory=list)
    """Each is given a match's key after a commit that changed it, here or in another process, or
    None if any may have changed. It must not wait for anything."""
    site: str | None = None
    """What links to the browser's board begin with, if there is one."""
    on_jobs_changed: Callable[[Mapping[JobKey, float | None]], None] | None = None
    restores: list[Restore] = field(default_factory=list)
    """Those that the database has been through, the oldest first."""
    languages: Languages = field(init=False)
    hints: Allowance = field(init=False)
    """For both screens together."""
    lookups: Allowance = field(init=False)
    """Of a member, from outside their server. Each takes a request to Discord."""
    find_member: Callable[[int, int], Awaitable[ServerMember | None]] = field(init=False)
    """Asks Discord, by a server's ID and a user's. The client sets it."""

    def __post_init__(self) -> None:
        self.languages = Languages(self.database)
        self.hints = Allowance(self.clock, 20, 60)
        self.lookups = Allowance(self.clock, 20, 60)


@dataclass(frozen=True, slots=True)
class UnitOfWork:
    """One transaction, at one moment."""

    core: Core
    tx: Tx
    now: float
    changed: set[int] = field(default_factory=set)
    """The matches whose pages are now out of date."""


UseCase = Callable[Concatenate[Core, P], Coroutine[Any, Any, T]]


def transaction(body: Callable[Concatenate[UnitOfWork, P], Awaitable[T]]) -> UseCase[P, T]:
    """Make a use case that is called with the `Core`. An error leaves nothing changed."""

    @wraps(body)
    async def use_case(core: Core, /, *args: P.args, **kwargs: P.kwargs) -> T:
        async def run(tx: Tx) -> tuple[T, UnitOfWork]:
            work = UnitOfWork(core, tx, core.clock())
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
    for match_id in work.changed:
        for listener in core.listeners:
            try:
                listener(match_id)
            except Exception:  # The change is made, so its author must not be told otherwise.
                log.exception("A listener failed")


def query(body: Callable[Concatenate[UnitOfWork, P], Awaitable[T]]) -> UseCase[P, T]:
    """Like `transaction`, for a use case that only reads."""

    @wraps(body)
    async def use_case(core: Core, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await core.database.read(
            lambda tx: _in_time(body(UnitOfWork(core, tx, core.clock()), *args, **kwargs))
        )

    return use_case
