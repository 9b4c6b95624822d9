"""Where other features take part in what happens to a player or a server."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.core.people import Person
from bot.core.work import Hook, UnitOfWork
from bot.members.model import Player
from bot.members.store.names import NameCopy

EXPORT = Hook[Callable[[UnitOfWork, Player], Awaitable[dict[str, Any]]]]()
ERASE = Hook[Callable[[UnitOfWork, Player], Awaitable[bool]]]()
"""Each does a little, and returns whether it may have more to do."""
ERASED = Hook[Callable[[UnitOfWork, Player], Awaitable[None]]]()
"""In the last transaction, which takes the user's ID from the player."""
EXPORT_USER = Hook[Callable[[UnitOfWork, int], Awaitable[dict[str, Any]]]]()
ERASE_USER = Hook[Callable[[UnitOfWork, int], Awaitable[bool]]]()
"""These two are for what is stored under a user's ID, who may have no row as a player."""

PREFERENCES_CHANGED = Hook[Callable[[UnitOfWork, Player], Awaitable[None]]]()
SIGNED_OUT = Hook[Callable[[Player], None]]()

NAME_COPIES = Hook[NameCopy]()
RENAMING = Hook[Callable[[UnitOfWork, int, Person], Awaitable[None]]]()
"""Given the server, while the copies still have the old name."""

SERVER_BACK = Hook[Callable[[UnitOfWork, int], Awaitable[None]]]()
"""A server has taken the bot back. Some of its matches may have been erased."""
