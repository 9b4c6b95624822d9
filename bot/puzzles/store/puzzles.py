"""Each player's mistakes, and when they are asked again."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.analysis.mistake import Mistake
from bot.analysis.topics import topic_of
from bot.core.database.connection import Tx
from bot.formats import gnubg_id
from bot.puzzles.store.tables import puzzles
from bot.study.store.tables import performances

NEW = 0
"""The due time of one that has never been answered. One that is learnt has none."""


class StoredPuzzle(NamedTuple):
    number: int
    """Its index among the mistakes of its report."""
    topic: str
    question: str
    """Alike for a mistake that was made again, so that one answer serves for both."""
    card: str | None = None
    """The text is that of the scheduler."""
    due: float | None = NEW


_PUZZLES = sa.select(*puzzles.c[StoredPuzzle._fields])


async def file(
    tx: Tx, player_id: int, performance_id: int, own: dict[int, Mistake], known: list[StoredPuzzle]
) -> None:
    earlier, some = {one.question: one for one in known}, []
    for number, mistake in own.items():
        state = mistake.state
        question = gnubg_id(state.swapped() if state.turn else state)
        new = StoredPuzzle(number, topic_of(state), question)
        some.append(earlier.get(question, new)._replace(number=number))
    owner = {"player_id": player_id, "performance_id": performance_id}
    if some:
        await tx.run(puzzles.insert(), [one._asdict() | owner for one in some])


async def of_performance(tx: Tx, performance_id: int) -> list[StoredPuzzle]:
    rows = await tx.run(_PUZZLES.where(puzzles.c.performance_id == performance_id))
    return [StoredPuzzle._make(row) for row in rows]


async def find(tx: Tx, player_id: int, report_id: int, number: int) -> StoredPuzzle | None:
    query = _PUZZLES.join(performances).where(
        performances.c.report_id == report_id,
        performances.c.player_id == player_id,
        puzzles.c.number == number,
    )
    row = (await tx.run(query)).first()
    return StoredPuzzle._make(row) if row else None


async def save(tx: Tx, player_id: int, puzzle: StoredPuzzle) -> None:
    """Store its card and its time, for each of the player's that asks the same."""
    same = _theirs(player_id, puzzle.topic) & (puzzles.c.question == puzzle.question)
    await tx.run(puzzles.update().where(same).values(card=puzzle.card, due=puzzle.due))


def _theirs(player_id: int, topic: str | None) -> sa.ColumnElement[bool]:
    theirs = puzzles.c.player_id == player_id
    return theirs & (puzzles.c.topic == topic) if topic else theirs


class Selection(NamedTuple):
    """Some of a player's puzzles."""

    player_id: int
    topic: str | None = None
    variant: str | None = None

    @property
    def rows(self) -> sa.ColumnElement[bool]:
        theirs = _theirs(self.player_id, self.topic)
        if self.variant is None:
            return theirs
        played = performances.c.player_id == self.player_id, performances.c.variant == self.variant
        keys = sa.select(performances.c.id).where(*played).correlate(None)
        return theirs & puzzles.c.performance_id.in_(keys)


async def topics_of(
    tx: Tx, player_id: int, topics: Iterable[str], variant: str | None
) -> list[str]:
    """List the topics in which the player has any puzzle."""
    asked = list(topics)
    any_of = (sa.exists().where(Selection(player_id, one, variant).rows) for one in asked)
    found = await tx.run(sa.select(*any_of))
    return [topic for topic, any_ in zip(asked, found.one(), strict=True) if any_]


async def next_due(tx: Tx, pool: Selection) -> float | None:
    query = sa.select(sa.func.min(puzzles.c.due)).where(pool.rows)
    due: float | None = (await tx.run(query)).scalar()
    return due


async def candidates(
    tx: Tx, pool: Selection, but: Collection[str], now: float | None, most: int
) -> list[tuple[int, int, str]]:
    """Find those that have come back, or else new ones of the latest matches. With no `now`, any.

    Gives the report, number and question of each, leaving out the questions in `but`.
    """
    query = sa.select(performances.c.report_id, puzzles.c.number, puzzles.c.question)
    query = query.select_from(puzzles.join(performances))
    query = query.where(pool.rows, puzzles.c.question.not_in(but)).limit(most)
    tries = [query.order_by(sa.func.random())]
    if now is not None:
        back = query.where(puzzles.c.due > NEW, puzzles.c.due <= now).order_by(puzzles.c.due)
        worst_of_latest = puzzles.c.performance_id.desc(), puzzles.c.number
        tries = [back, query.where(puzzles.c.due == NEW).order_by(*worst_of_latest)]
    for each in tries:
        if found := [(row.report_id, row.number, row.question) for row in await tx.run(each)]:
            return found
    return []


async def of_player(tx: Tx, player_id: int) -> list[dict[str, Any]]:
    """List their puzzles, each with the key of its report."""
    query = _PUZZLES.add_columns(performances.c.report_id).join(performances)
    return [row._asdict() for row in await tx.run(query.where(_theirs(player_id, None)))]
