"""Each player's part in an analysed match, summed up so that no report need be opened."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.tables import delete_some
from bot.play.store.tables import matches
from bot.study.model import ClaimedUpload
from bot.study.store.tables import performances, reports


@dataclass(frozen=True, slots=True)
class StoredPerformance:
    player_id: int
    report_id: int
    seat: int
    played_at: float
    variant: str
    fingerprint: str
    assisted: bool
    """By a hint or the tutor."""
    checker_lost: float
    checker_decisions: int
    cube_lost: float
    cube_decisions: int
    topics: str
    """As JSON."""


_WHOLE = sa.select(*performances.c[tuple(field.name for field in fields(StoredPerformance))])
_THEIRS = performances.c.player_id == sa.bindparam("player")
_NEWEST_FIRST = performances.c.played_at.desc(), performances.c.id.desc()
_SUMS = "checker_lost", "checker_decisions", "cube_lost", "cube_decisions"
_HISTORY = (
    sa.select(*performances.c[("played_at", "variant", *_SUMS)])
    .add_columns(sa.cast(performances.c.assisted, sa.Integer).label("assisted"))
    .where(_THEIRS)
    .order_by(performances.c.played_at, performances.c.id)
)


async def add(tx: Tx, performance: StoredPerformance) -> int:
    insert = performances.insert().returning(performances.c.id)
    return int((await tx.run(insert, asdict(performance))).scalar_one())


async def by_id(tx: Tx, key: int) -> StoredPerformance:
    row = (await tx.run(_WHOLE.where(performances.c.id == key))).one()
    return StoredPerformance(**row._asdict())


async def of_player(tx: Tx, player_id: int) -> list[StoredPerformance]:
    rows = await tx.run(_WHOLE.where(_THEIRS).order_by(performances.c.id), {"player": player_id})
    return [StoredPerformance(**row._asdict()) for row in rows]


async def history(tx: Tx, player_id: int) -> Sequence[Any]:
    """The oldest first, each with only its time, variant, `assisted` and four sums."""
    return await tx.fetch(_HISTORY, {"player": player_id})


async def latest_topics(tx: Tx, player_id: int, variant: str | None, most: int) -> list[str]:
    """Read the topics of the matches that were played without help."""
    query = sa.select(performances.c.topics).where(_THEIRS, ~performances.c.assisted)
    if variant:
        query = query.where(performances.c.variant == variant)
    rows = await tx.run(query.order_by(*_NEWEST_FIRST).limit(most), {"player": player_id})
    return list(rows.scalars())


async def unfiled(tx: Tx, player_id: int, most: int) -> list[int]:
    """The reports of the player's matches that have no row for them, the newest first."""
    filed = sa.exists().where(performances.c.report_id == reports.c.id, _THEIRS)
    played = sa.select(reports.c.id).join(matches).where(~filed)
    seats = (played.where(seat == player_id) for seat in matches.c["player0", "player1"])
    found = (await tx.run(sa.union_all(*seats), {"player": player_id})).scalars()
    return sorted(found, reverse=True)[:most]


async def seat_in(tx: Tx, report_id: int) -> int | None:
    """Which player of a file its uploader is, if they have said."""
    query = sa.select(performances.c.seat).where(performances.c.report_id == report_id)
    return (await tx.run(query)).scalar()


async def of_same_match(tx: Tx, player_id: int, fingerprint: str) -> list[Any]:
    """List each one's `id`, `report_id` and `guild_id`, and `match_id` unless it was uploaded."""
    query = sa.select(*performances.c["id", "report_id"], *reports.c["guild_id", "match_id"])
    query = query.join(reports).where(_THEIRS, performances.c.fingerprint == fingerprint)
    return list(await tx.run(query, {"player": player_id}))


async def uploads_of(tx: Tx, user_id: int) -> list[ClaimedUpload]:
    """The newest first."""
    query = (
        sa.select(*reports.c["id", "name0", "name1"], *performances.c["seat", "played_at"])
        .join(performances)
        .where(reports.c.user_id == user_id)
        .order_by(*_NEWEST_FIRST)
    )
    return [
        ClaimedUpload(row.id, (row.name0, row.name1), row.seat, row.played_at)
        for row in await tx.run(query)
    ]


async def delete(tx: Tx, key: int) -> None:
    """Delete a performance, with its puzzles."""
    await tx.run(performances.delete().where(performances.c.id == key))


async def forget_some(tx: Tx, player_id: int, most: int) -> bool:
    """Returns whether more may be left."""
    return await delete_some(tx, performances, performances.c.player_id == player_id, most) == most
