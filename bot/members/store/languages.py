"""The languages in all servers' settings and players' preferences."""

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.documents import from_json
from bot.core.people import Locales
from bot.members.model import Preferences, ServerSettings
from bot.members.store.tables import players, servers

# Only to pass over the many rows that name none.
_NAMES_ONE = '%language":"%'


async def everyones(tx: Tx) -> dict[int, Locales]:
    """Read the languages by Discord's ID."""
    of_servers = sa.select(servers.c.guild_id, servers.c.settings)
    of_players = sa.select(players.c.user_id, players.c.preferences)
    return {
        row.guild_id: Locales(from_json(ServerSettings, row.settings).language)
        for row in await tx.run(of_servers.where(servers.c.settings.like(_NAMES_ONE)))
    } | {
        row.user_id: from_json(Preferences, row.preferences).locales
        for row in await tx.run(of_players.where(players.c.preferences.like(_NAMES_ONE)))
    }
