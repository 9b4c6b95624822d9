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

TEAM_MATCHES = Hook[Callable[[Tx, int, int], Awaitable[list[int]]]]()
"""Gives the keys of a server's live matches in which a user is on a team."""
TEAM_CLOCK = Hook[Callable[[Core, int], Awaitable[None]]]()
"""Checks a team match's clock, which may close a vote."""
