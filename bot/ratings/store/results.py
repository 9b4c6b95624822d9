"""Finished matches and imported ratings, in the order in which they moved the ratings."""

from collections.abc import Collection, Sequence
from dataclasses import fields
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.engine.rules import Variant
from bot.members.store.tables import players, servers
from bot.play.store.tables import matches
from bot.ratings.formula import Rating
from bot.ratings.model import ABSENT, RULED, PlayerResult
from bot.ratings.store import editions
from bot.ratings.store.tables import results

_FIELDS = [field.name for field in fields(PlayerResult)]
_RATED = "won", "experience", "rating_before", "rating_after"
# By field, its column in each of `bot.ratings.store.editions`.
_EDITIONS = [{name: results.c[name + suffix] for name in _RATED} for suffix in ("", "_1")]
SHOWN = {
    name: sa.case((servers.c.edition == 1, _EDITIONS[1][name]), else_=_EDITIONS[0][name])
    for name in _RATED
}
WITH_SERVERS = results.outerjoin(servers, servers.c.guild_id == results.c.guild_id)
_INSERT = results.insert()
_UPDATE = results.update().where(results.c.id == sa.bindparam("key"))


def _select(columns: dict[str, Any]) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(*(columns.get(name, results.c[name]) for name in _FIELDS)).order_by(
        results.c.position
    )


_IN_EDITION: dict[int | None, sa.Select[*tuple[Any, ...]]] = {
    None: _select(SHOWN).select_from(WITH_SERVERS).where(SHOWN["experience"] != ABSENT),
    0: _select(_EDITIONS[0]).where(results.c.experience != ABSENT),
    1: _select(_EDITIONS[1]).where(results.c.experience_1 != ABSENT),
}
_OF_MATCH = _IN_EDITION[None].where(results.c.match_id == sa.bindparam("key"))
AS_RULED = sa.case(
    (matches.c.ending.in_(RULED), matches.c.winner == results.c.seat), else_=SHOWN["won"]
)
_TO_REPLAY = _select({"won": AS_RULED}).select_from(WITH_SERVERS.outerjoin(matches))

_END = 2**63 - 1
_LAST_POSITION = sa.select(sa.func.max(results.c.position).label("last")).where(
    results.c.guild_id == sa.bindparam("server")
)
_OWN = results.alias()
_HERE = _OWN.c.guild_id == sa.bindparam("server")


def _is_last(*conditions: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    theirs = _OWN.c.player_id == players.c.id, _HERE, _OWN.c.position <= sa.bindparam("up_to")
    last = sa.select(_OWN.c.id).where(*theirs, *conditions).order_by(_OWN.c.position.desc())
    wanted = players.c.id.in_(sa.bindparam("players", expanding=True))
    return results.c.id.in_(sa.select(last.limit(1).scalar_subquery()).where(wanted))


_OWN_EXPERIENCE: dict[int | None, sa.ColumnElement[int]] = {
    None: sa.case(
        (editions.shown_in(sa.bindparam("server")) == 1, _OWN.c.experience_1),
        else_=_OWN.c.experience,
    ),
    0: _OWN.c.experience,
    1: _OWN.c.experience_1,
}
_LAST = {
    edition: query.where(
        _is_last(_OWN_EXPERIENCE[edition] != ABSENT, _OWN.c.variant == sa.bindparam("game"))
    )
    for edition, query in _IN_EDITION.items()
}
_COUNT = sa.select(sa.func.count()).where(_OWN.c.player_id == results.c.player_id, _HERE)
_ENDING = sa.select(results.c.id, _COUNT.scalar_subquery().label("size")).where(
    _is_last(), results.c.position + 0 <= sa.bindparam("by", type_=sa.BigInteger)
)


async def _all(
    tx: Tx, query: sa.Select[*tuple[Any, ...]], values: Any = None
) -> list[PlayerResult]:
    rows: Sequence[Any] = (await tx.run(query, values)).all()
    sides = [PlayerResult(*row) for row in rows]
    for side in sides:
        side.variant = Variant(side.variant)
    return sides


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


async def count_of(tx: Tx, guild_id: int, keys: Collection[int]) -> int:
    query = sa.select(sa.func.count()).where(_theirs(guild_id, keys))
    return int((await tx.run(query)).scalar_one())


async def against(
    tx: Tx, guild_id: int, player_id: int, opponent_id: int, variant: Variant
) -> list[PlayerResult]:
    met = results.c.opponent_id == opponent_id, results.c.variant == variant
    return await _where(tx, _theirs(guild_id, [player_id]), *met)


async def names(tx: Tx, result_ids: Sequence[int]) -> dict[int, str]:
    """Find by player the names that these matches were played under, unless erased since."""
    name = sa.case((results.c.seat == 0, matches.c.name0), else_=matches.c.name1)
    query = (
        sa.select(results.c.player_id, name.label("name"))
        .join(players, players.c.id == results.c.player_id)
        .join(matches, matches.c.id == results.c.match_id)
        .where(results.c.id.in_(result_ids), players.c.user_id.is_not(None))
        .where(results.c.match_id > players.c.erased_to)
    )
    return {row.player_id: row.name for row in await tx.run(query)}


async def last_of(
    tx: Tx,
    guild_id: int,
    player_ids: Collection[int],
    variant: Variant,
    edition: int | None = None,
    up_to: int = _END,
) -> dict[int, PlayerResult]:
    """Read the last results by player, of those who have one."""
    values = {"server": guild_id, "players": list(player_ids), "up_to": up_to, "game": variant}
    return {side.player_id: side for side in await _all(tx, _LAST[edition], values)}


async def ratings_of(
    tx: Tx, guild_id: int, user_ids: Collection[int], variant: Variant
) -> dict[int, float]:
    """Read the ratings by user. Those who have none have a newcomer's."""
    query = sa.select(players.c.id, players.c.user_id).where(players.c.user_id.in_(user_ids))
    users = {row.id: row.user_id for row in await tx.run(query)}
    lasts = await last_of(tx, guild_id, users, variant)
    found = {users[key]: side.rating_after for key, side in lasts.items()}
    return dict.fromkeys(user_ids, Rating().value) | found


async def last_position(tx: Tx, guild_id: int) -> int:
    (row,) = await tx.fetch(_LAST_POSITION, {"server": guild_id})
    return int(row.last or 0)


async def everywhere(tx: Tx, player_id: int) -> list[PlayerResult]:
    return await _where(tx, results.c.player_id == player_id)


async def servers_of(tx: Tx, player_id: int) -> list[int]:
    query = sa.select(results.c.guild_id).where(results.c.player_id == player_id).distinct()
    return sorted((await tx.run(query)).scalars())


async def of_match(tx: Tx, match_id: int) -> list[PlayerResult]:
    return await _all(tx, _OF_MATCH, {"key": match_id})


async def of_server(tx: Tx, guild_id: int) -> list[PlayerResult]:
    return await _where(tx, results.c.guild_id == guild_id)


async def add(tx: Tx, sides: Sequence[PlayerResult]) -> None:
    plain = [name for name in _FIELDS if name != "id"]
    rows = [{name: getattr(side, name) for name in plain} | _rated(side, 1) for side in sides]
    await tx.send(_INSERT, *rows)


async def save_errors(tx: Tx, side: PlayerResult) -> None:
    await tx.run(
        _UPDATE, {"key": side.id, "equity_lost": side.equity_lost, "decisions": side.decisions}
    )


async def to_replay(tx: Tx, guild_id: int, after: int, limit: int) -> list[PlayerResult]:
    """Read results with any winner that a director has named since. Their ratings are void."""
    query = _TO_REPLAY.where(results.c.guild_id == guild_id, results.c.position > after)
    return await _all(tx, query.limit(limit))


async def histories_ending(
    tx: Tx, guild_id: int, player_ids: Collection[int], by: int
) -> dict[int, int]:
    """Give the last key and the count of results of each player who has none after `by`."""
    values = {"server": guild_id, "players": list(player_ids), "up_to": _END, "by": by}
    return {row.id: row.size for row in await tx.run(_ENDING, values)}


async def save_ratings(tx: Tx, sides: Sequence[PlayerResult], edition: int) -> None:
    await tx.send(_UPDATE, *(_rated(side, edition) | {"key": side.id} for side in sides))


def _rated(side: PlayerResult, edition: int) -> dict[str, object]:
    return {column.name: getattr(side, name) for name, column in _EDITIONS[edition].items()}
