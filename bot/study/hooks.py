"""Where other features take part in study."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Protocol

from bot.analysis.mistake import Mistake
from bot.core.database.connection import Tx
from bot.core.work import Core, Hook, UnitOfWork
from bot.engine.game import State
from bot.play.model.matches import PublicMatch


class Practice(Protocol):
    """Keeps a player's mistakes, to ask them again."""

    async def of_performance(self, tx: Tx, performance_id: int, /) -> list[Any]: ...

    async def file(
        self,
        tx: Tx,
        player_id: int,
        performance_id: int,
        own: dict[int, Mistake],
        known: list[Any],
        /,
    ) -> None:
        """Add the mistakes, by their numbers. One that is among the `known` keeps its schedule."""

    async def topics_of(
        self, tx: Tx, player_id: int, topics: Iterable[str], variant: str | None, /
    ) -> list[str]: ...


PRACTICE = Hook[Practice]()
SECRETS = Hook[Callable[[Core, int | None, int | None], Awaitable[list[State]]]]()
"""Gives the positions of open questions whose answers are kept from a server's member."""

ANALYSED = Hook[Callable[[UnitOfWork, PublicMatch], Awaitable[None]]]()
"""Within the transaction that stores a match's report."""
