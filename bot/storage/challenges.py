"""Challenges, open and answered."""

from dataclasses import asdict
from typing import Any

from bot.storage.database import Tx
from bot.storage.documents import from_json, to_json
from bot.storage.records import Answer, Challenge, Terms
from bot.storage.tables import challenges


async def add(tx: Tx, challenge: Challenge) -> None:
    values = asdict(challenge) | {"terms": to_json(challenge.terms)}
    del values["id"]
    challenge.id = (
        await tx.run(challenges.insert().returning(challenges.c.id), values)
    ).scalar_one()


async def lock(tx: Tx, challenge_id: int) -> Challenge | None:
    query = challenges.select().where(challenges.c.id == challenge_id).with_for_update()
    if not (row := (await tx.run(query)).first()):
        return None
    read: dict[str, Any] = {"terms": from_json(Terms, row.terms), "answer": row.answer and Answer(row.answer)}
    return Challenge(**row._asdict() | read)


async def save(tx: Tx, challenge: Challenge) -> None:
    values = {"message_id": challenge.message_id, "answer": challenge.answer}
    await tx.run(challenges.update().where(challenges.c.id == challenge.id).values(values))


async def delete(tx: Tx, challenge_id: int) -> None:
    await tx.run(challenges.delete().where(challenges.c.id == challenge_id))
