"""The languages in all servers' settings and players' preferences, and in Discord's commands."""

import sqlalchemy as sa

from bot.core.database.connection import Tx, on_conflict
from bot.core.database.documents import from_json
from bot.core.database.tables import players, registrations, servers
from bot.members.model.players import Locales, Preferences
from bot.members.model.servers import ServerSettings

# Only to pass over the many rows that name none.
_NAMES_ONE = '%language":"%'
_REGISTER = on_conflict(
    "INSERT INTO registrations (application_id, digest) VALUES (:application_id, :digest) "
    "ON CONFLICT (application_id) DO UPDATE SET digest = excluded.digest",
    ("application_id", sa.BigInteger),
)


async def registered(tx: Tx, application_id: int) -> str | None:
    own = registrations.c.application_id == application_id
    return (await tx.run(sa.select(registrations.c.digest).where(own))).scalar()


async def note_registered(tx: Tx, application_id: int, digest: str) -> None:
    await tx.run(_REGISTER, {"application_id": application_id, "digest": digest})


async def everyones(tx: Tx) -> dict[int, Locales]:
    """By Discord's ID."""
    of_servers = sa.select(servers.c.guild_id, servers.c.settings)
    of_players = sa.select(players.c.user_id, players.c.preferences)
    return {
        row.guild_id: Locales(from_json(ServerSettings, row.settings).language)
        for row in await tx.run(of_servers.where(servers.c.settings.like(_NAMES_ONE)))
    } | {
        row.user_id: from_json(Preferences, row.preferences).locales
        for row in await tx.run(of_players.where(players.c.preferences.like(_NAMES_ONE)))
    }
