"""Counting the answers to a question, in whichever table they are."""

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.study.tallies import Tally


async def tally_of(tx: Tx, answers: sa.Table, question: sa.ColumnElement[bool]) -> Tally:
    count = sa.func.count().label("chosen")
    query = sa.select(answers.c.action, count).where(question).group_by(answers.c.action)
    rows = await tx.run(query.order_by(count.desc(), answers.c.action))
    return [(row.action, row.chosen) for row in rows]
