"""Stored analyses."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.tables import delete_some
from bot.play.store.tables import matches
from bot.study.store.tables import reports


@dataclass(frozen=True, slots=True)
class StoredReport:
    id: int
    match_id: int | None
    names: tuple[str, str]
    players: tuple[int | None, int | None]
    text: str
    user_id: int | None
    fingerprint: str | None
    played_at: float | None
    """Only a file's has these three, and one of an earlier release only its uploader."""


# A match's names are read from the match, where erasing a player reaches them.
_REPORTS = sa.select(
    reports.c.id,
    reports.c.match_id,
    reports.c.report,
    sa.func.coalesce(matches.c.name0, reports.c.name0).label("name0"),
    sa.func.coalesce(matches.c.name1, reports.c.name1).label("name1"),
    matches.c.player0,
    matches.c.player1,
    *reports.c["user_id", "fingerprint", "played_at"],
).outerjoin(matches)


async def _all(tx: Tx, query: sa.Select[*tuple[Any, ...]]) -> list[StoredReport]:
    return [
        StoredReport(
            row.id,
            row.match_id,
            (row.name0, row.name1),
            (row.player0, row.player1),
            row.report,
            row.user_id,
            row.fingerprint,
            row.played_at,
        )
        for row in await tx.run(query)
    ]


async def by_id(tx: Tx, report_id: int, *, lock: bool = False) -> StoredReport | None:
    query = _REPORTS.where(reports.c.id == report_id)
    return next(iter(await _all(tx, query.with_for_update(of=reports) if lock else query)), None)


async def of_match(tx: Tx, match_id: int) -> StoredReport | None:
    return next(iter(await _all(tx, _REPORTS.where(reports.c.match_id == match_id))), None)


async def uploaded_by(tx: Tx, user_id: int) -> list[StoredReport]:
    return await _all(tx, _REPORTS.where(reports.c.user_id == user_id))


async def _add(tx: Tx, **values: object) -> int:
    return int((await tx.run(reports.insert().returning(reports.c.id), values)).scalar_one())


async def add_for_match(tx: Tx, guild_id: int | None, match_id: int, text: str, now: float) -> int:
    return await _add(tx, guild_id=guild_id, match_id=match_id, report=text, made_at=now)


async def add_for_file(
    tx: Tx,
    guild_id: int | None,
    user_id: int,
    names: tuple[str, str],
    text: str,
    fingerprint: str,
    played_at: float,
    now: float,
) -> int:
    known = {
        "name0": names[0],
        "name1": names[1],
        "fingerprint": fingerprint,
        "played_at": played_at,
    }
    return await _add(tx, guild_id=guild_id, user_id=user_id, report=text, made_at=now, **known)


async def delete(tx: Tx, report_id: int) -> None:
    await tx.run(reports.delete().where(reports.c.id == report_id))


async def forget_some(tx: Tx, user_id: int, most: int) -> bool:
    """Returns whether more may be left."""
    return await delete_some(tx, reports, reports.c.user_id == user_id, most) == most
