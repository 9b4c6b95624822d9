"""Where other features take part in play."""

from collections.abc import Awaitable, Callable, Collection

from bot.core.database.connection import Tx
from bot.core.work import Core, Hook, UnitOfWork
from bot.engine.events import Event
from bot.engine.rules import Variant
from bot.play.model.stored import StoredMatch
from bot.play.model.views import MatchView

MATCH_ENDED = Hook[Callable[[UnitOfWork, StoredMatch], Awaitable[None]]]()
"""Within the transaction that ends it."""
TUTOR = Hook[Callable[[Core, MatchView, Event], Awaitable[float | None]]]()
"""Gives what an action would lose, if that is worth a warning."""
RATINGS = Hook[Callable[[Tx, int, Collection[int], Variant], Awaitable[dict[int, float]]]]()
"""Gives those users' ratings in a server."""

PAIR_RECORD = Hook[Callable[[Tx, int, tuple[int, int], Variant], Awaitable[tuple[int, int]]]]()
"""Gives how often each of two users has beaten the other in a server."""
