"""Daily puzzles, their answers, and the reports that they can come from."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.tables import ROWS_A_STEP, delete_some
from bot.core.owed import Outbox
from bot.core.store import outboxes
from bot.members.store.tables import players
from bot.play.model.matches import Ending
from bot.play.store.tables import matches
from bot.puzzles.model import POST_DAILY_JOB, DailyAnswer, DailyPuzzle, Series
from bot.puzzles.store.tables import daily_answers as answers
from bot.puzzles.store.tables import daily_puzzles as puzzles
from bot.puzzles.store.tables import daily_series as series
from bot.study.store.tables import reports
from bot.study.store.tallies import tally_of
from bot.study.tallies import Tally

_PUZZLES = sa.select(*(column for column in puzzles.c if column is not puzzles.c.position))


class Source(NamedTuple):
    """An analysed match, and where it was played."""

    report_id: int
    channel_id: int
    parent_id: int | None


async def _series(tx: Tx, where: sa.ColumnElement[bool], lock: bool) -> Series | None:
    query = series.select().where(where)
    if not (row := (await tx.run(query.with_for_update() if lock else query)).first()):
        return None
    return Series(
        **row._asdict(), outbox=await outboxes.of(tx, Outbox, POST_DAILY_JOB, row.id, lock=lock)
    )


async def series_by_id(tx: Tx, series_id: int, *, lock: bool = False) -> Series | None:
    return await _series(tx, series.c.id == series_id, lock)


async def series_of(tx: Tx, guild_id: int, *, lock: bool = False) -> Series | None:
    return await _series(tx, series.c.guild_id == guild_id, lock)


async def add_series(tx: Tx, guild_id: int, channel_id: int, hour: int) -> Series:
    values = {"guild_id": guild_id, "channel_id": channel_id, "hour": hour, "active": True}
    key = (await tx.run(series.insert().returning(series.c.id), values)).scalar_one()
    await outboxes.add(tx, POST_DAILY_JOB, key, guild_id, Outbox())
    return Series(key, guild_id, channel_id, hour, True, Outbox())


async def save_series(tx: Tx, changed: Series) -> None:
    values = {"channel_id": changed.channel_id, "hour": changed.hour, "active": changed.active}
    await tx.run(series.update().where(series.c.id == changed.id).values(values))


async def _puzzle(tx: Tx, query: sa.Select[*tuple[Any, ...]]) -> DailyPuzzle | None:
    row = (await tx.run(query)).first()
    return DailyPuzzle(**row._asdict()) if row else None


async def by_id(tx: Tx, puzzle_id: int, *, lock: bool = False) -> DailyPuzzle | None:
    query = _PUZZLES.where(puzzles.c.id == puzzle_id)
    return await _puzzle(tx, query.with_for_update() if lock else query)


async def latest(tx: Tx, guild_id: int) -> DailyPuzzle | None:
    query = _PUZZLES.where(puzzles.c.guild_id == guild_id)
    return await _puzzle(tx, query.order_by(puzzles.c.number.desc()).limit(1))


async def add(tx: Tx, puzzle: DailyPuzzle, position: str) -> None:
    values = asdict(puzzle) | {"position": position}
    del values["id"]
    puzzle.id = (await tx.run(puzzles.insert().returning(puzzles.c.id), values)).scalar_one()


async def change(tx: Tx, puzzle_id: int, **values: object) -> None:
    await tx.run(puzzles.update().where(puzzles.c.id == puzzle_id).values(values))


async def delete(tx: Tx, puzzle_id: int) -> None:
    await tx.run(puzzles.delete().where(puzzles.c.id == puzzle_id))


async def used(tx: Tx, guild_id: int, positions: Collection[str]) -> set[str]:
    query = sa.select(puzzles.c.position).where(
        puzzles.c.guild_id == guild_id, puzzles.c.position.in_(positions)
    )
    return set((await tx.run(query)).scalars())


async def sources(tx: Tx, guild_id: int, most: int) -> list[Source]:
    """The newest. None is voided, or was played by someone who has erased their data since."""
    erased = sa.exists().where(
        players.c.id.in_([matches.c.player0, matches.c.player1]),
        players.c.erased_to >= matches.c.id,
    )
    query = (
        sa.select(reports.c.id, matches.c.channel_id, matches.c.parent_id)
        .join(matches)
        .where(reports.c.guild_id == guild_id, matches.c.channel_id.is_not(None))
        .where(matches.c.ending.is_distinct_from(Ending.VOID.value), ~erased)
    )
    rows = await tx.run(query.order_by(reports.c.id.desc()).limit(most))
    return [Source(row.id, row.channel_id, row.parent_id) for row in rows]


async def answer_of(tx: Tx, puzzle_id: int, player_id: int) -> DailyAnswer | None:
    query = sa.select(answers.c.action, answers.c.streak).where(
        answers.c.puzzle_id == puzzle_id, answers.c.player_id == player_id
    )
    row = (await tx.run(query)).first()
    return DailyAnswer(row.action, row.streak) if row else None


async def add_answer(tx: Tx, puzzle: DailyPuzzle, player_id: int, answer: DailyAnswer) -> None:
    keys = {"puzzle_id": puzzle.id, "player_id": player_id, "guild_id": puzzle.guild_id}
    await tx.run(answers.insert(), keys | asdict(answer))


async def streak(tx: Tx, guild_id: int, player_id: int, now: float) -> int:
    """Count the streak by the puzzles that have closed."""
    closed = puzzles.c.guild_id == guild_id, puzzles.c.asked, puzzles.c.closes_at <= now
    own = (answers.c.puzzle_id == puzzles.c.id) & (answers.c.player_id == player_id)
    query = (
        sa.select(answers.c.streak)
        .select_from(puzzles.outerjoin(answers, own))
        .where(*closed, puzzles.c.counts | answers.c.streak.is_not(None))
    )
    return (await tx.run(query.order_by(puzzles.c.number.desc()).limit(1))).scalar() or 0


async def tally(tx: Tx, puzzle_id: int) -> Tally:
    return await tally_of(tx, answers, answers.c.puzzle_id == puzzle_id)


async def leaders(tx: Tx, puzzle_id: int, most: int) -> list[tuple[int, int]]:
    """The users whose answers made the longest streaks, of two or more, with their lengths."""
    query = (
        sa.select(players.c.user_id, answers.c.streak)
        .join(players)
        .where(answers.c.puzzle_id == puzzle_id, answers.c.streak > 1)
        .order_by(answers.c.streak.desc(), players.c.id)
    )
    return [(row.user_id, row.streak) for row in await tx.run(query.limit(most))]


async def servers_of(tx: Tx, player_id: int) -> list[int]:
    query = sa.select(answers.c.guild_id).where(answers.c.player_id == player_id).distinct()
    return list((await tx.run(query)).scalars())


async def answers_by(tx: Tx, player_id: int, now: float) -> list[dict[str, Any]]:
    told = sa.case((puzzles.c.asked & (puzzles.c.closes_at <= now), answers.c.streak))
    query = (
        sa.select(puzzles.c.guild_id, puzzles.c.number, answers.c.action, told.label("streak"))
        .join(answers)
        .where(answers.c.player_id == player_id)
    )
    return [row._asdict() for row in await tx.run(query.order_by(puzzles.c.id))]


async def forget_some(tx: Tx, player_id: int) -> bool:
    """Returns whether more may be left."""
    theirs = answers.c.player_id == player_id
    return await delete_some(tx, answers, theirs, ROWS_A_STEP) == ROWS_A_STEP
