"""Finished matches, in the order in which they moved the ratings."""

from collections.abc import Sequence
from dataclasses import asdict

import sqlalchemy as sa

from bot.storage.database import Tx
from bot.storage.records import PlayerResult
from bot.storage.tables import results


async def _where(tx: Tx, *conditions: sa.ColumnElement[bool]) -> list[PlayerResult]:
    rows = await tx.run(results.select().where(*conditions).order_by(results.c.id))
    return [PlayerResult(**row._mapping) for row in rows]


async def of_player(tx: Tx, guild_id: int, player_id: int) -> list[PlayerResult]:
    return await _where(tx, results.c.player_id == player_id, results.c.guild_id + 0 == guild_id)


async def add(tx: Tx, sides: Sequence[PlayerResult]) -> None:
    rows = [{name: value for name, value in asdict(side).items() if name != "id"} for side in sides]
    await tx.run(results.insert(), rows)
