"""The names in a server's sheets, and the members that they stand for."""

from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.tables import ROWS_A_STEP, delete_some
from bot.imports.model import RowState, SheetName
from bot.imports.store.tables import imports
from bot.imports.store.tables import sheet_names as names
from bot.imports.store.tables import sheet_rows as rows
from bot.members.store.tables import players

_NAMES = (
    sa.select(*names.c["id", "key", "label", "name", "player_id"], players.c.user_id)
    .outerjoin(players, players.c.id == names.c.player_id)
    .order_by(names.c.id)
)
_INSERT = names.insert()
_UPDATE = names.update().where(names.c.id == sa.bindparam("the_id"))


async def _all(tx: Tx, query: sa.Select[*tuple[Any, ...]]) -> list[SheetName]:
    found: Sequence[Any] = (await tx.run(query)).all()
    return [SheetName(*row) for row in found]


async def page(tx: Tx, guild_id: int, after: int, limit: int) -> list[SheetName]:
    return await _all(
        tx, _NAMES.where(names.c.guild_id == guild_id, names.c.id > after).limit(limit)
    )


async def by_ids(tx: Tx, ids: Collection[int]) -> dict[int, SheetName]:
    return {one.id: one for one in await _all(tx, _NAMES.where(names.c.id.in_(ids)))}


async def by_keys(tx: Tx, guild_id: int, keys: Collection[str]) -> dict[str, SheetName]:
    query = _NAMES.where(names.c.guild_id == guild_id, names.c.key.in_(keys))
    return {one.key: one for one in await _all(tx, query)}


async def search(tx: Tx, guild_id: int, part: str, limit: int, *, waiting: bool) -> list[SheetName]:
    """Search the names. Those that wait come first."""
    query = _NAMES.where(names.c.guild_id == guild_id, names.c.label != "").order_by(None)
    key: Any = names.c.key
    for turkish, plain in (("\u0131", "i"), ("\u0307", "")):  # A dotless i, and a capital's dot.
        key, part = (
            sa.func.replace(key, turkish, plain, type_=sa.Text),
            part.replace(turkish, plain),
        )
    query = query.where(key.contains(part, autoescape=True))
    if waiting:
        query = query.where(names.c.player_id.is_(None))
    return await _all(
        tx,
        query.order_by(names.c.player_id.is_not(None), names.c.key < "a", names.c.key).limit(limit),
    )


async def count_waiting(tx: Tx, guild_id: int) -> int:
    query = sa.select(sa.func.count()).where(
        names.c.guild_id == guild_id, names.c.player_id.is_(None)
    )
    return int((await tx.run(query)).scalar_one())


async def add(tx: Tx, guild_id: int, import_id: int, new: Sequence[SheetName], now: float) -> None:
    shared = {"guild_id": guild_id, "import_id": import_id, "made_at": now}
    plain = "key", "label", "name", "player_id"
    if new:
        await tx.send(_INSERT, *({n: getattr(one, n) for n in plain} | shared for one in new))


async def use_again(tx: Tx, import_id: int, known: Sequence[SheetName]) -> None:
    if known:
        values = ({"the_id": one.id, "name": one.name, "import_id": import_id} for one in known)
        await tx.send(_UPDATE, *values)


def _naming(name_id: int) -> sa.ColumnElement[bool]:
    return (rows.c.first_id == name_id) | (rows.c.second_id == name_id)


async def link(
    tx: Tx, name_id: int, player_id: int | None, name: str, by_import: int | None = None
) -> int:
    """Link a name, whose rows are to be filed anew. Returns how many it has."""
    values = {"the_id": name_id, "player_id": player_id, "name": name, "linked_by": by_import}
    await tx.run(_UPDATE, values)
    was_filed = rows.c.state.in_([RowState.FILED.value, RowState.STALE.value])
    state = sa.case((was_filed, RowState.STALE.value), else_=RowState.DUE.value)
    return (await tx.run(rows.update().where(_naming(name_id)).values(state=state))).rowcount


async def linked_by(tx: Tx, guild_id: int, import_id: int, limit: int) -> list[SheetName]:
    """List the names that had waited until that import."""
    query = _NAMES.where(names.c.guild_id == guild_id, names.c.linked_by == import_id)
    return await _all(tx, query.limit(limit))


async def delete_unused(tx: Tx, guild_id: int) -> bool:
    """Delete names of imports that are gone or undone. Returns whether more may be left."""
    wanted = (
        sa.exists().where(rows.c.first_id == names.c.id)
        | sa.exists().where(rows.c.second_id == names.c.id)
        | sa.exists().where(imports.c.id == names.c.import_id, imports.c.stage != "undone")
    )
    unused = (names.c.guild_id == guild_id) & ~wanted
    return await delete_some(tx, names, unused, ROWS_A_STEP) == ROWS_A_STEP


async def of_player(tx: Tx, player_id: int) -> list[dict[str, Any]]:
    query = sa.select(*names.c["guild_id", "label", "name"]).where(names.c.player_id == player_id)
    return [row._asdict() for row in await tx.run(query)]


async def anonymise(tx: Tx, player_id: int) -> None:
    # No sheet's key begins with a space.
    key = " " + sa.cast(names.c.id, sa.Text)
    theirs = names.update().where(names.c.player_id == player_id)
    await tx.run(theirs.values(key=key, label="", name="", linked_by=None))
