"""Polls and their answers."""

from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx, on_conflict
from bot.core.database.tables import ROWS_A_STEP, delete_some
from bot.positions.model import Poll
from bot.positions.store.tables import poll_answers as answers
from bot.positions.store.tables import polls
from bot.study.store.tallies import tally_of
from bot.study.tallies import Tally

_ANSWER = on_conflict(
    "INSERT INTO poll_answers (poll_id, user_id, guild_id, action) "
    "VALUES (:poll_id, :user_id, :guild_id, :action) "
    "ON CONFLICT (poll_id, user_id) DO UPDATE SET action = excluded.action",
    ("user_id", sa.BigInteger),
    ("guild_id", sa.BigInteger),
)


async def add(tx: Tx, poll: Poll) -> None:
    values = {name: value for name, value in asdict(poll).items() if name != "id"}
    poll.id = (await tx.run(polls.insert().returning(polls.c.id), values)).scalar_one()


async def by_id(tx: Tx, poll_id: int, *, lock: bool = False) -> Poll | None:
    query = polls.select().where(polls.c.id == poll_id)
    row = (await tx.run(query.with_for_update() if lock else query)).first()
    return Poll(**row._asdict()) if row else None


async def open_in(tx: Tx, guild_id: int, now: float) -> list[Poll]:
    query = polls.select().where(polls.c.guild_id == guild_id, polls.c.closes_at > now)
    return [Poll(**row._asdict()) for row in await tx.run(query)]


async def change(tx: Tx, poll_id: int, **values: object) -> None:
    await tx.run(polls.update().where(polls.c.id == poll_id).values(values))


async def delete(tx: Tx, poll_id: int) -> None:
    await tx.run(polls.delete().where(polls.c.id == poll_id))


async def save_answer(tx: Tx, poll: Poll, user_id: int, action: str) -> None:
    keys = {"poll_id": poll.id, "user_id": user_id, "guild_id": poll.guild_id}
    await tx.run(_ANSWER, keys | {"action": action})


async def answer_of(tx: Tx, poll_id: int, user_id: int) -> str | None:
    theirs = answers.c.poll_id == poll_id, answers.c.user_id == user_id
    return (await tx.run(sa.select(answers.c.action).where(*theirs))).scalar()


async def tally(tx: Tx, poll_id: int) -> Tally:
    return await tally_of(tx, answers, answers.c.poll_id == poll_id)


async def of_user(tx: Tx, user_id: int) -> dict[str, list[dict[str, Any]]]:
    shown = sa.select(polls.c.guild_id, polls.c.channel_id, polls.c.position, polls.c.made_at)
    queries = {
        "positions_asked": shown.where(polls.c.asker_id == user_id),
        "positions_answered": shown.add_columns(answers.c.action)
        .join_from(polls, answers)
        .where(answers.c.user_id == user_id),
    }
    return {
        name: [row._asdict() for row in await tx.run(query.order_by(polls.c.id))]
        for name, query in queries.items()
    }


async def forget_some(tx: Tx, user_id: int) -> bool:
    """Returns whether more may be left. What they asked stays, as others have answered it."""
    await tx.run(polls.update().where(polls.c.asker_id == user_id).values(asker_id=None))
    return await delete_some(tx, answers, answers.c.user_id == user_id, ROWS_A_STEP) == ROWS_A_STEP
