"""The leaderboards."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields

import sqlalchemy as sa

from bot.storage.database import Tx
from bot.storage.records import Standing
from bot.storage.tables import standings

_STANDINGS = sa.select(*(standings.c[field.name] for field in fields(Standing)))
_ORDER = (standings.c.place_key, standings.c.player_id)
_AFTER_ALL_OTHERS = 1e6


def _place_key(standing: Standing) -> float:
    return standing.provisional * _AFTER_ALL_OTHERS - standing.score


async def replace(tx: Tx, guild_id: int, player_id: int, new: Sequence[Standing]) -> None:
    """Replace all of one player's standings in a server."""
    theirs = standings.c.guild_id == guild_id, standings.c.player_id == player_id
    await tx.run(standings.delete().where(*theirs))
    if new:
        rows = [asdict(one) | {"guild_id": guild_id, "place_key": _place_key(one)} for one in new]
        await tx.run(standings.insert(), rows)


@dataclass(frozen=True)
class Table:
    """One ranking of one server."""

    guild_id: int
    ranking: str

    @property
    def _rows(self) -> list[sa.ColumnElement[bool]]:
        return [standings.c.guild_id == self.guild_id, standings.c.ranking == self.ranking]

    async def _count(self, tx: Tx, *conditions: sa.ColumnElement[bool]) -> int:
        query = sa.select(sa.func.count()).where(*self._rows, *conditions)
        return int((await tx.run(query)).scalar_one())

    async def size(self, tx: Tx) -> int:
        return await self._count(tx)

    async def page(self, tx: Tx, start: int, count: int) -> list[Standing]:
        query = _STANDINGS.where(*self._rows).order_by(*_ORDER).offset(start).limit(count)
        return [Standing(**row._mapping) for row in await tx.run(query)]

    async def place_of(self, tx: Tx, player_id: int) -> tuple[int, Standing] | None:
        query = _STANDINGS.where(*self._rows, standings.c.player_id == player_id)
        if not (row := (await tx.run(query)).first()):
            return None
        standing = Standing(**row._mapping)
        ahead = sa.tuple_(*_ORDER) < (_place_key(standing), player_id)
        return await self._count(tx, ahead) + 1, standing
