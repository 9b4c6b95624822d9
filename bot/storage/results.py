"""Finished matches, in the order in which they moved the ratings."""

from collections.abc import Sequence
from dataclasses import asdict

import sqlalchemy as sa

from bot.model.results import PlayerResult
from bot.storage.database import Tx
from bot.storage.tables import matches, players, results


async def _where(tx: Tx, *conditions: sa.ColumnElement[bool]) -> list[PlayerResult]:
    rows = await tx.run(results.select().where(*conditions).order_by(results.c.id))
    return [PlayerResult(**row._mapping) for row in rows]


def _theirs(guild_id: int, keys: Sequence[int]) -> sa.ColumnElement[bool]:
    # Adding 0 keeps the planner off the server's index, which is far longer than a player's.
    return results.c.player_id.in_(keys) & (results.c.guild_id + 0 == guild_id)


async def of_players(tx: Tx, guild_id: int, keys: Sequence[int]) -> list[PlayerResult]:
    return await _where(tx, _theirs(guild_id, keys))


async def player_ids(tx: Tx, guild_id: int) -> list[int]:
    query = sa.select(results.c.player_id).where(results.c.guild_id == guild_id).distinct()
    return list((await tx.run(query)).scalars())


async def names(tx: Tx, result_ids: Sequence[int]) -> dict[int, str]:
    """By player, the names that these results were played under. Erased players are left out."""
    name = sa.case((results.c.seat == 0, matches.c.name0), else_=matches.c.name1)
    query = (
        sa.select(results.c.player_id, name.label("name"))
        .join(matches, matches.c.id == results.c.match_id)
        .join(players, players.c.id == results.c.player_id)
        .where(results.c.id.in_(result_ids), players.c.user_id.is_not(None))
    )
    return {row.player_id: row.name for row in await tx.run(query)}


async def last_of(tx: Tx, guild_id: int, player_id: int) -> PlayerResult | None:
    last = sa.select(sa.func.max(results.c.id)).where(_theirs(guild_id, [player_id]))
    found = await _where(tx, results.c.id == last.correlate(None).scalar_subquery())
    return found[0] if found else None


async def everywhere(tx: Tx, player_id: int) -> list[PlayerResult]:
    return await _where(tx, results.c.player_id == player_id)


async def of_match(tx: Tx, match_id: int) -> list[PlayerResult]:
    return await _where(tx, results.c.match_id == match_id)


async def since(tx: Tx, guild_id: int, first_id: int) -> list[PlayerResult]:
    return await _where(tx, results.c.guild_id == guild_id, results.c.id >= first_id)


async def update(tx: Tx, sides: Sequence[PlayerResult]) -> None:
    if sides:
        rows = [_values(side) | {"key": side.id} for side in sides]
        await tx.run(results.update().where(results.c.id == sa.bindparam("key")), rows)


async def add(tx: Tx, sides: Sequence[PlayerResult]) -> None:
    await tx.run(results.insert(), [_values(side) for side in sides])


def _values(side: PlayerResult) -> dict[str, object]:
    return {name: value for name, value in asdict(side).items() if name != "id"}
