"""Who takes no challenges from whom."""

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.members.store.tables import blocks


async def blocked_by(tx: Tx, user_id: int) -> list[int]:
    known_as = user_id, tx.alias(user_id)
    query = sa.select(blocks.c.blocked_id).where(blocks.c.user_id.in_(known_as))
    return list((await tx.run(query)).scalars())


async def replace(tx: Tx, user_id: int, blocked: set[int]) -> None:
    await tx.run(blocks.delete().where(blocks.c.user_id == user_id))
    if blocked:
        await tx.run(blocks.insert(), [{"user_id": user_id, "blocked_id": one} for one in blocked])
