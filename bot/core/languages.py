"""Who has chosen which language.

It is all kept in memory, so that a click asks the database nothing. A commit that changes a
choice tells this process, and any other that shares the database.
"""

from collections.abc import Awaitable, Callable

from bot.core.database.connection import Database, Tx
from bot.core.people import Locales
from bot.core.store import registrations
from bot.language import ENGLISH, language_for

_NOTHING = Locales()


class Languages:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int, Locales] = {}
        """By Discord's ID. No server has that of a user."""
        self._meanwhile: dict[int, Locales] = {}
        self.read_all: Callable[[Tx], Awaitable[dict[int, Locales]]]
        """Set by the feature that stores the choices."""

    async def load(self) -> None:
        self._meanwhile = {}
        self._known = await self._database.read(self.read_all) | self._meanwhile

    def note(self, changes: dict[int, Locales]) -> None:
        self._known |= changes
        self._meanwhile |= changes

    async def registered(self, application_id: int) -> str | None:
        """The digest of the translations that Discord has of the commands."""
        return await self._database.read(lambda tx: registrations.registered(tx, application_id))

    async def note_registered(self, application_id: int, digest: str) -> None:
        await self._database.write(
            lambda tx: registrations.note_registered(tx, application_id, digest)
        )

    def of_server(self, guild_id: int) -> str:
        return language_for(self._known.get(guild_id, _NOTHING).chosen) or ENGLISH

    def of_player(self, user_id: int, client: str | None = None) -> str:
        """Choose a player's language. `client` is their Discord's locale, if that is known."""
        known = self._known.get(user_id, _NOTHING)
        return language_for(known.chosen) or language_for(client or known.client) or ENGLISH
