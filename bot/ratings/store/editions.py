"""A server's ratings and leaderboards are stored twice, as editions 0 and 1.

All readers see the one that is shown. A replay writes the other, and then they change places.
"""

from typing import NamedTuple

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.members.store.tables import servers


class Editions(NamedTuple):
    shown: int = 0
    replayed_to: int | None = None
    """During a replay, the spare edition is right up to the result at this position."""

    @property
    def spare(self) -> int:
        return 1 - self.shown


def shown_in(guild_id: int | sa.BindParameter[int]) -> sa.ColumnElement[int]:
    query = sa.select(servers.c.edition).where(servers.c.guild_id == guild_id)
    return sa.func.coalesce(query.correlate(None).scalar_subquery(), 0)


async def of(tx: Tx, guild_id: int) -> Editions:
    query = sa.select(servers.c.edition, servers.c.replayed_to)
    return Editions(*(await tx.run(query.where(servers.c.guild_id == guild_id))).first() or ())


async def save(tx: Tx, guild_id: int, editions: Editions) -> None:
    values = {"edition": editions.shown, "replayed_to": editions.replayed_to}
    await tx.run(servers.update().where(servers.c.guild_id == guild_id), values)
