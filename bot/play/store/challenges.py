"""Challenges, open and answered."""

from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.documents import from_json, to_json
from bot.play.model.challenges import Answer, Challenge
from bot.play.model.terms import Terms
from bot.play.store.tables import challenges


async def add(tx: Tx, challenge: Challenge) -> None:
    values = asdict(challenge) | {"terms": to_json(challenge.terms)}
    del values["id"]
    challenge.id = (
        await tx.run(challenges.insert().returning(challenges.c.id), values)
    ).scalar_one()


def _read(row: sa.Row[Any]) -> Challenge:
    read: dict[str, Any] = {
        "terms": from_json(Terms, row.terms),
        "answer": row.answer and Answer(row.answer),
    }
    return Challenge(**row._asdict() | read)


def _involving(user_id: int) -> sa.ColumnElement[bool]:
    return (challenges.c.challenger_id == user_id) | (challenges.c.opponent_id == user_id)


async def by_id(tx: Tx, challenge_id: int, *, lock: bool = False) -> Challenge | None:
    query = challenges.select().where(challenges.c.id == challenge_id)
    row = (await tx.run(query.with_for_update() if lock else query)).first()
    return _read(row) if row else None


async def lock(tx: Tx, challenge_id: int) -> Challenge | None:
    return await by_id(tx, challenge_id, lock=True)


async def involving(tx: Tx, user_id: int) -> list[Challenge]:
    return [_read(row) for row in await tx.run(challenges.select().where(_involving(user_id)))]


async def seeks(tx: Tx, guild_id: int, now: float) -> list[Challenge]:
    """Lock the open seeks, the oldest first."""
    query = challenges.select().where(challenges.c.guild_id == guild_id, challenges.c.seek)
    query = query.where(challenges.c.answer.is_(None), challenges.c.lapses_at > now)
    return [_read(row) for row in await tx.run(query.order_by(challenges.c.id).with_for_update())]


async def anonymise(tx: Tx, user_id: int) -> None:
    """Close the user's challenges. They still count towards the limits, under an alias."""
    alias, update = tx.alias(user_id), challenges.update()
    still_open = _involving(user_id), challenges.c.answer.is_(None)
    await tx.run(update.where(*still_open).values(answer=Answer.WITHDRAWN))
    made = update.where(challenges.c.challenger_id == user_id)
    await tx.run(made.values(challenger_id=alias, challenger_name=""))
    await tx.run(update.where(challenges.c.opponent_id == user_id).values(opponent_id=alias))


async def unaccepted(
    tx: Tx, challenger_id: int, opponent_id: int | None, since: float
) -> tuple[int, int]:
    """How often this user has challenged in vain since then: that opponent, and anyone."""
    query = sa.select(challenges.c.opponent_id).where(
        challenges.c.challenger_id.in_([challenger_id, tx.alias(challenger_id)]),
        challenges.c.made_at > since,
        challenges.c.answer.is_distinct_from(Answer.ACCEPTED),
    )
    asked = list((await tx.run(query)).scalars())
    known_as = opponent_id, opponent_id and tx.alias(opponent_id)
    return sum(one in known_as for one in asked), len(asked)


async def save(tx: Tx, challenge: Challenge) -> None:
    values = {"message_id": challenge.message_id, "answer": challenge.answer}
    await tx.run(challenges.update().where(challenges.c.id == challenge.id).values(values))


async def delete(tx: Tx, challenge_id: int) -> None:
    await tx.run(challenges.delete().where(challenges.c.id == challenge_id))
