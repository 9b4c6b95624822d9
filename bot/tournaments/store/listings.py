"""A server's tournaments and leagues by name, for its page."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from bot.core.addresses import league_path, tournament_path
from bot.core.database.connection import Tx
from bot.core.database.documents import from_json
from bot.play.model.terms import Occasion
from bot.tournaments.model import Conditions
from bot.tournaments.store.tables import IS_CUP, entries, leagues, tournaments


class Listing(NamedTuple):
    occasion: Occasion
    path: str
    champion: str = ""
    at: float = 0


async def won(tx: Tx, guild_id: int, channels: Collection[int], most: int) -> list[Listing]:
    """List the latest titles won in those channels, but for those of erased players."""
    champion = (entries.c.tournament_id == tournaments.c.id) & (
        entries.c.player_id == tournaments.c.champion_id
    )
    query = (
        sa.select(*tournaments.c["id", "key", "name", "season", "conditions", "ended_at"])
        .add_columns(entries.c.name.label("champion"))
        .join(entries, champion)
        .where(~IS_CUP)
        .where(tournaments.c.guild_id == guild_id, tournaments.c.channel_id.in_(channels))
        .where(tournaments.c.ended_at.is_not(None), entries.c.name != "")
        .order_by(tournaments.c.ended_at.desc())
    )
    return [
        Listing(
            Occasion(
                row.name, season=row.season, division=from_json(Conditions, row.conditions).division
            ),
            tournament_path(row.id, row.key),
            row.champion,
            row.ended_at,
        )
        for row in await tx.run(query.limit(most))
    ]


async def under_way(tx: Tx, guild_id: int, channels: Collection[int], most: int) -> list[Listing]:
    """List those channels' leagues, and then their tournaments that are not over."""
    running = tournaments.c.ended_at.is_(None) & tournaments.c.league_id.is_(None)
    listed = []
    for table, going, path in (
        (leagues, ~leagues.c.closed, league_path),
        (tournaments, running, tournament_path),
    ):
        query = sa.select(*table.c["id", "key", "name"]).order_by(table.c.id.desc()).limit(most)
        here = table.c.guild_id == guild_id, table.c.channel_id.in_(channels)
        rows = await tx.run(query.where(going, *here))
        listed += [Listing(Occasion(row.name), path(row.id, row.key)) for row in rows]
    return listed
