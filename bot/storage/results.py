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

_LARGEST_KEY = 2**31 - 1
_OWN = results.alias()
_HERE = _OWN.c.guild_id == sa.bindparam("server")
_LAST_KEY = sa.select(sa.func.max(_OWN.c.id)).where(
    _OWN.c.player_id == players.c.id, _HERE, _OWN.c.id <= sa.bindparam("up_to")
)
_IS_LAST = results.c.id.in_(
    sa.select(_LAST_KEY.scalar_subquery()).where(
        players.c.id.in_(sa.bindparam("players", expanding=True))
    )
)
_LAST = {edition: query.where(_IS_LAST) for edition, query in _IN_EDITION.items()}
_COUNT = sa.select(sa.func.count()).where(_OWN.c.player_id == results.c.player_id, _HERE)
_ENDING = sa.select(results.c.id, _COUNT.scalar_subquery().label("size")).where(
    _IS_LAST, results.c.id + 0 <= sa.bindparam("by")
)


async def _all(
    tx: Tx, query: sa.Select[*tuple[Any, ...]], values: Any = None
) -> list[PlayerResult]:
    rows: Sequence[Any] = (await tx.run(query, values)).all()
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


async def last_of(
    tx: Tx,
    guild_id: int,
    player_ids: Collection[int],
    edition: int | None = None,
    up_to: int = _LARGEST_KEY,
) -> dict[int, PlayerResult]:
    """By player, of those who have one."""
    values = {"server": guild_id, "players": list(player_ids), "up_to": up_to}
    return {side.player_id: side for side in await _all(tx, _LAST[edition], values)}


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


async def histories_ending(
    tx: Tx, guild_id: int, player_ids: Collection[int], by: int
) -> dict[int, int]:
    """Of the players with no result after `by`: the key of their last, and how many they have."""
    values = {"server": guild_id, "players": list(player_ids), "up_to": _LARGEST_KEY, "by": by}
    return {row.id: row.size for row in await tx.run(_ENDING, values)}


async def save_ratings(tx: Tx, sides: Sequence[PlayerResult], edition: int) -> None:
    await tx.send(_UPDATE, *(_rated(side, edition) | {"key": side.id} for side in sides))


def _rated(side: PlayerResult, edition: int) -> dict[str, object]:
    return {column.name: getattr(side, name) for name, column in _EDITIONS[edition].items()}
