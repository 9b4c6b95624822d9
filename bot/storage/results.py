"""Finished matches, in the order in which they moved the ratings."""

from collections.abc import Collection, Sequence
from dataclasses import fields
from typing import Any

import sqlalchemy as sa

from bot.model.results import RULED, PlayerResult
from bot.storage.database import Tx
from bot.storage.tables import matches, players, results, servers

_FIELDS = [field.name for field in fields(PlayerResult)]
_RATED = "won", "experience", "rating_before", "rating_after"
# By field, its column in each of `bot.storage.editions`.
_EDITIONS = [{name: results.c[name + suffix] for name in _RATED} for suffix in ("", "_1")]
_SHOWN = {
    name: sa.case((servers.c.edition == 1, _EDITIONS[1][name]), else_=_EDITIONS[0][name])
    for name in _RATED
}
_WITH_SERVERS = results.outerjoin(servers, servers.c.guild_id == results.c.guild_id)
_UPDATE = results.update().where(results.c.id == sa.bindparam("key"))


def _select(columns: dict[str, Any]) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(*(columns.get(name, results.c[name]) for name in _FIELDS)).order_by(
        results.c.id
    )


_IN_EDITION: dict[int | None, sa.Select[*tuple[Any, ...]]] = {
    None: _select(_SHOWN).select_from(_WITH_SERVERS),
    0: _select(_EDITIONS[0]),
    1: _select(_EDITIONS[1]),
}
_AS_RULED = sa.case(
    (matches.c.ending.in_(RULED), matches.c.winner == results.c.seat), else_=_SHOWN["won"]
)
_TO_REPLAY = _select({"won": _AS_RULED}).select_from(_WITH_SERVERS.join(matches))


async def _all(tx: Tx, query: sa.Select[*tuple[Any, ...]]) -> list[PlayerResult]:
    rows: Sequence[Any] = (await tx.run(query)).all()
    return [PlayerResult(*row) for row in rows]


async def _where(
    tx: Tx, *conditions: sa.ColumnElement[bool], edition: int | None = None
) -> list[PlayerResult]:
    return await _all(tx, _IN_EDITION[edition].where(*conditions))


def _theirs(guild_id: int, keys: Collection[int]) -> sa.ColumnElement[bool]:
    # Adding 0 keeps the planner off the server's index, which is far longer than a player's.
    return results.c.player_id.in_(keys) & (results.c.guild_id + 0 == guild_id)


async def of_players(
    tx: Tx, guild_id: int, keys: Sequence[int], edition: int | None = None
) -> list[PlayerResult]:
    return await _where(tx, _theirs(guild_id, keys), edition=edition)


async def names(tx: Tx, result_ids: Sequence[int]) -> dict[int, str]:
    """By player, the names that these results were played under, but for those since erased."""
    name = sa.case((results.c.seat == 0, matches.c.name0), else_=matches.c.name1)
    query = (
        sa.select(results.c.player_id, name.label("name"))
        .join(matches, matches.c.id == results.c.match_id)
        .join(players, players.c.id == results.c.player_id)
        .where(results.c.id.in_(result_ids), players.c.user_id.is_not(None))
        .where(results.c.match_id > players.c.erased_to)
    )
    return {row.player_id: row.name for row in await tx.run(query)}


def _last_keys(
    guild_id: int, player_ids: Collection[int], up_to: int | None = None
) -> sa.Select[int]:
    own = results.alias()
    last = sa.select(sa.func.max(own.c.id)).where(
        own.c.player_id == players.c.id, own.c.guild_id == guild_id
    )
    last = last if up_to is None else last.where(own.c.id <= up_to)
    return sa.select(last.scalar_subquery()).where(players.c.id.in_(player_ids))


async def last_of(tx: Tx, guild_id: int, player_id: int) -> PlayerResult | None:
    found = await _where(tx, results.c.id.in_(_last_keys(guild_id, [player_id])))
    return found[0] if found else None


async def everywhere(tx: Tx, player_id: int) -> list[PlayerResult]:
    return await _where(tx, results.c.player_id == player_id)


async def servers_of(tx: Tx, player_id: int) -> list[int]:
    query = sa.select(results.c.guild_id).where(results.c.player_id == player_id).distinct()
    return sorted((await tx.run(query)).scalars())


async def of_match(tx: Tx, match_id: int) -> list[PlayerResult]:
    return await _where(tx, results.c.match_id == match_id)


async def of_server(tx: Tx, guild_id: int) -> list[PlayerResult]:
    return await _where(tx, results.c.guild_id == guild_id)


async def add(tx: Tx, sides: Sequence[PlayerResult]) -> None:
    plain = [name for name in _FIELDS if name != "id"]
    rows = [{name: getattr(side, name) for name in plain} | _rated(side, 1) for side in sides]
    await tx.run(results.insert(), rows)


async def save_errors(tx: Tx, side: PlayerResult) -> None:
    await tx.run(
        _UPDATE, {"key": side.id, "equity_lost": side.equity_lost, "decisions": side.decisions}
    )


async def to_replay(tx: Tx, guild_id: int, after: int, limit: int) -> list[PlayerResult]:
    """Each has the winner that a director has named since, if any. Its ratings mean nothing."""
    query = _TO_REPLAY.where(results.c.guild_id == guild_id, results.c.id > after)
    return await _all(tx, query.limit(limit))


async def last_replayed(
    tx: Tx, guild_id: int, player_ids: Collection[int], up_to: int, edition: int
) -> list[PlayerResult]:
    keys = _last_keys(guild_id, player_ids, up_to)
    return await _where(tx, results.c.id.in_(keys), edition=edition)


async def histories_ending(
    tx: Tx, guild_id: int, player_ids: Collection[int], by: int
) -> dict[int, int]:
    """Of the players with no result after `by`: the key of their last, and how many they have."""
    own = results.alias()
    count = sa.select(sa.func.count()).where(
        own.c.player_id == results.c.player_id, own.c.guild_id == guild_id
    )
    query = sa.select(results.c.id, count.scalar_subquery().label("size")).where(
        results.c.id.in_(_last_keys(guild_id, player_ids)), results.c.id + 0 <= by
    )
    return {row.id: row.size for row in await tx.run(query)}


async def save_ratings(tx: Tx, sides: Sequence[PlayerResult], edition: int) -> None:
    await tx.send(_UPDATE, *(_rated(side, edition) | {"key": side.id} for side in sides))


def _rated(side: PlayerResult, edition: int) -> dict[str, object]:
    return {column.name: getattr(side, name) for name, column in _EDITIONS[edition].items()}
