"""The leaderboards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.tables import ROWS_A_STEP, delete_some
from bot.ratings.model import Standing
from bot.ratings.store import editions
from bot.ratings.store.movement import Earlier
from bot.ratings.store.tables import standings

_FIELDS = [field.name for field in fields(Standing)]
_STANDINGS = sa.select(*(standings.c[name] for name in _FIELDS))
_INSERT = standings.insert()
_ORDER = (standings.c.place_key, standings.c.player_id)
_AFTER_ALL_OTHERS = 1e6


def _place_key(standing: Standing) -> float:
    return standing.provisional * _AFTER_ALL_OTHERS - standing.score


async def replace(
    tx: Tx, guild_id: int, edition: int, player_ids: Sequence[int], new: Sequence[Standing]
) -> None:
    """Replace all of these players' standings in a server."""
    theirs = _of(guild_id, edition), standings.c.player_id.in_(player_ids)
    await tx.run(standings.delete().where(*theirs))
    if new:
        where = {"guild_id": guild_id, "edition": edition}
        rows = (
            {name: getattr(one, name) for name in _FIELDS} | where | {"place_key": _place_key(one)}
            for one in new
        )
        await tx.send(_INSERT, *rows)


async def names(tx: Tx, guild_id: int, player_ids: Sequence[int]) -> dict[int, tuple[str, float]]:
    """Read by player: the name that the leaderboards show, and when they last played."""
    query = (
        sa.select(standings.c.player_id, standings.c.name, standings.c.played_at)
        .where(_of(guild_id, editions.shown_in(guild_id)), standings.c.player_id.in_(player_ids))
        .order_by(standings.c.played_at)
    )
    return {row.player_id: (row.name, row.played_at) for row in await tx.run(query)}


async def clear_some(tx: Tx, guild_id: int, edition: int) -> bool:
    """Returns whether the edition is now empty."""
    return await delete_some(tx, standings, _of(guild_id, edition), ROWS_A_STEP) < ROWS_A_STEP


async def forget(tx: Tx, guild_id: int, player_id: int) -> None:
    for edition in (0, 1):
        await replace(tx, guild_id, edition, [player_id], [])


def _of(guild_id: int, edition: int | sa.ColumnElement[int]) -> sa.ColumnElement[bool]:
    return (standings.c.guild_id == guild_id) & (standings.c.edition == edition)


def _key_of(standing: Standing) -> tuple[float, int]:
    return _place_key(standing), standing.player_id


@dataclass(frozen=True)
class Table:
    """One ranking of one server. A request walks its index about once, and never the rows."""

    guild_id: int
    ranking: str
    active_since: float | None = None

    @property
    def rows(self) -> list[sa.ColumnElement[bool]]:
        shown = _of(self.guild_id, editions.shown_in(self.guild_id))
        rows = [shown, standings.c.ranking == self.ranking]
        if self.active_since is not None:
            rows.append(standings.c.played_at >= self.active_since)
        return rows

    async def count(self, tx: Tx, *conditions: sa.ColumnElement[bool]) -> int:
        query = sa.select(sa.func.count()).where(*self.rows, *conditions)
        return int((await tx.run(query)).scalar_one())

    async def size(self, tx: Tx, known: tuple[int, Standing] | None) -> int:
        """Count the lines, on from a place that is already known, if one is."""
        if known is None:
            return await self.count(tx)
        return known[0] + await self.count(tx, sa.tuple_(*_ORDER) > _key_of(known[1]))

    async def page(self, tx: Tx, start: int, count: int, size: int) -> list[Standing]:
        """Read from the nearer end."""
        count = min(count, size - start)
        backwards = start > size // 2
        order = [column.desc() for column in _ORDER] if backwards else _ORDER
        query = _STANDINGS.where(*self.rows).order_by(*order).limit(count)
        rows = await tx.run(query.offset(size - start - count if backwards else start))
        return sorted((Standing(**row._mapping) for row in rows), key=_key_of)

    async def place_of(self, tx: Tx, player_id: int) -> tuple[int, Standing] | None:
        query = _STANDINGS.where(*self.rows, standings.c.player_id == player_id)
        if not (row := (await tx.run(query)).first()):
            return None
        standing = Standing(**row._mapping)
        return await self.count(tx, sa.tuple_(*_ORDER) < _key_of(standing)) + 1, standing


async def earlier_places(
    tx: Tx, table: Table, movers: Mapping[int, Earlier | None]
) -> dict[int, int]:
    """Work out where all stood before the `movers` moved. Who had no place then is left out."""
    query = sa.select(standings.c.player_id, standings.c.place_key).where(*table.rows)
    keys = {row.player_id: row.place_key for row in (await tx.run(query)).all()}
    for player_id in keys.keys() & movers.keys():  # Whoever has been erased is not among them.
        if was := movers[player_id]:
            keys[player_id] = was.provisional * _AFTER_ALL_OTHERS - was.rating
        else:
            del keys[player_id]
    order = sorted(keys, key=lambda player_id: (keys[player_id], player_id))
    return {player_id: place for place, player_id in enumerate(order, 1)}
