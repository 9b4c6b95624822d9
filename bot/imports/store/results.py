"""The results of a server, as imports need to see them."""

from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from bot.core.clock import DAY
from bot.core.database.connection import Tx
from bot.engine.rules import Variant
from bot.imports.model import RatedWin
from bot.imports.store.imports import TAKEN_BACK
from bot.imports.store.tables import imports, sheet_names, sheet_rows
from bot.members.store.tables import players
from bot.play.store.tables import matches
from bot.ratings.positions import A_SECOND
from bot.ratings.store.results import AS_RULED, WITH_SERVERS
from bot.ratings.store.tables import results

_FIRST = results.c.seat == 0


def _named(name_id: sa.ColumnElement[int], result_ids: Sequence[int]) -> sa.Select[Any]:
    return (
        sa.select(results.c.id, results.c.player_id, sheet_names.c.name)
        .join(sheet_rows, sheet_rows.c.id == results.c.row_id)
        .join(sheet_names, sheet_names.c.id == name_id)
        .where(results.c.id.in_(result_ids))
    )


async def names(tx: Tx, result_ids: Sequence[int]) -> dict[int, str]:
    own = sa.case((_FIRST, sheet_rows.c.first_id), else_=sheet_rows.c.second_id)
    query = _named(own, result_ids).join(players, players.c.id == results.c.player_id)
    query = query.where(players.c.user_id.is_not(None), sheet_names.c.label != "")
    return {row.player_id: row.name for row in await tx.run(query)}


async def opponents(tx: Tx, result_ids: Sequence[int]) -> dict[int, str]:
    other = sa.case((_FIRST, sheet_rows.c.second_id), else_=sheet_rows.c.first_id)
    query = _named(other, result_ids).join(imports, imports.c.id == sheet_rows.c.import_id)
    return {row.id: row.name for row in await tx.run(query.where(~TAKEN_BACK))}


async def last_position(tx: Tx, guild_id: int) -> int:
    query = sa.select(sa.func.max(sheet_rows.c.position)).where(sheet_rows.c.guild_id == guild_id)
    return (await tx.run(query)).scalar() or 0


async def free_positions(tx: Tx, guild_id: int, seconds: Sequence[int]) -> list[int]:
    """Find for each second a position after all that it holds so far."""
    taken = {second: second * A_SECOND - 2 for second in seconds}
    for table in (results, sheet_rows):
        query = (
            sa.select(sa.func.max(table.c.position))
            .where(table.c.guild_id == guild_id)
            .where(table.c.position.between(min(taken) * A_SECOND, (max(taken) + 1) * A_SECOND))
            .where((table.c.position // A_SECOND).in_(taken))
            .group_by(table.c.position // sa.literal_column(str(A_SECOND), sa.Integer))
        )
        for last in (await tx.run(query)).scalars():
            taken[last // A_SECOND] = max(taken[last // A_SECOND], last)
    found = []
    for second in seconds:
        taken[second] += 2
        found.append(taken[second])
    return found


async def wins_here(
    tx: Tx, guild_id: int, after: int, limit: int, variant: Variant
) -> list[RatedWin]:
    """List the wins in matches played through the bot, from that position on."""
    winner, loser = players.alias(), players.alias()
    query = (
        sa.select(results.c.position, results.c.at, results.c.length, results.c.seat)
        .add_columns(matches.c.name0, matches.c.name1)
        .add_columns(winner.c.id, winner.c.user_id, loser.c.id, loser.c.user_id)
        .select_from(WITH_SERVERS.join(matches))
        .join(winner, winner.c.id == results.c.player_id)
        .join(loser, loser.c.id == results.c.opponent_id)
        .where(results.c.guild_id == guild_id, results.c.position > after)
        .where(results.c.rated, AS_RULED, results.c.variant == variant)
    )
    rows: Sequence[Any] = (await tx.run(query.order_by(results.c.position).limit(limit))).all()
    return [
        RatedWin(
            row[0], row[1], row[2], (row[4 + row.seat], *row[6:8]), (row[5 - row.seat], *row[8:])
        )
        for row in rows
    ]


async def wins_around(
    tx: Tx, guild_id: int, winners: Collection[int], first: float, last: float
) -> Sequence[Any]:
    """Time, winner, loser, length, variant and import of these players' rated wins then."""
    span = int(first - 2 * DAY) * A_SECOND, int(last + 2 * DAY) * A_SECOND
    query = (
        sa.select(*results.c["at", "player_id", "opponent_id", "length", "variant"], imports.c.id)
        .select_from(WITH_SERVERS.outerjoin(matches).outerjoin(sheet_rows).outerjoin(imports))
        .where(results.c.guild_id == guild_id, results.c.position.between(*span))
        .where(results.c.player_id.in_(winners), results.c.rated, AS_RULED)
        .where(results.c.row_id.is_(None) | ~TAKEN_BACK)
    )
    return (await tx.run(query)).all()
