"""Imports and their rows."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, fields, replace
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.engine.rules import Variant
from bot.imports.model import Import, ImportStage, RowState, SheetRow
from bot.imports.store.tables import imports, shared_rows, sheet_names
from bot.imports.store.tables import sheet_rows as rows
from bot.ratings.store.tables import results

_FIELDS = [field.name for field in fields(SheetRow)]
_ROWS = sa.select(*(rows.c[name] for name in _FIELDS))
_STANDING = (
    _ROWS.join(imports).where(imports.c.stage == ImportStage.DONE.value).order_by(rows.c.position)
)
_INSERT = rows.insert()
_UPDATE = rows.update().where(rows.c.id == sa.bindparam("key"))

TAKEN_BACK = (rows.c.state == RowState.STALE.value) | (imports.c.stage == ImportStage.UNDONE.value)


def _read(row: sa.Row[Any]) -> Import:
    read: dict[str, Any] = {"stage": ImportStage(row.stage)}
    return Import(**row._asdict() | read)


async def add(tx: Tx, new: Import) -> Import:
    values = {name: value for name, value in asdict(new).items() if name != "id"}
    added = await tx.run(imports.insert().returning(imports.c.id), values)
    return replace(new, id=added.scalar_one())


async def by_id(tx: Tx, import_id: int) -> Import | None:
    row = (await tx.run(imports.select().where(imports.c.id == import_id))).first()
    return _read(row) if row else None


async def latest(tx: Tx, guild_id: int, stage: ImportStage, limit: int) -> list[Import]:
    query = imports.select().where(imports.c.guild_id == guild_id, imports.c.stage == stage)
    return list(map(_read, await tx.run(query.order_by(imports.c.id.desc()).limit(limit))))


async def rows_in_all(tx: Tx, guild_id: int) -> int:
    query = sa.select(sa.func.sum(imports.c.ratings + imports.c.results))
    theirs = imports.c.guild_id == guild_id, imports.c.stage != ImportStage.UNDONE
    return int((await tx.run(query.where(*theirs))).scalar() or 0)


async def set_stage(tx: Tx, import_id: int, stage: ImportStage) -> None:
    await tx.run(imports.update().where(imports.c.id == import_id).values(stage=stage))


async def delete(tx: Tx, import_id: int) -> None:
    await tx.run(imports.delete().where(imports.c.id == import_id))


async def _rows(tx: Tx, query: sa.Select[*tuple[Any, ...]]) -> list[SheetRow]:
    found: Sequence[Any] = (await tx.run(query)).all()
    return [SheetRow(*row) for row in found]


async def add_rows(tx: Tx, guild_id: int, new: Sequence[SheetRow]) -> None:
    plain, where = [name for name in _FIELDS if name != "id"], {"guild_id": guild_id}
    await tx.send(_INSERT, *({name: getattr(row, name) for name in plain} | where for row in new))


async def save_rows(tx: Tx, changed: Sequence[SheetRow]) -> None:
    plain = "state", "placed_id", "placed_before"
    await tx.send(
        _UPDATE, *({n: getattr(row, n) for n in plain} | {"key": row.id} for row in changed)
    )


async def page(tx: Tx, guild_id: int, after: int, limit: int, variant: Variant) -> list[SheetRow]:
    """Read some rows, in the order of their positions."""
    query = _STANDING.where(rows.c.guild_id == guild_id, rows.c.position > after)
    return await _rows(tx, query.where(rows.c.variant == variant).limit(limit))


async def in_state(tx: Tx, guild_id: int, state: RowState, limit: int) -> list[SheetRow]:
    query = _STANDING.where(rows.c.guild_id == guild_id, rows.c.state == state.value)
    return await _rows(tx, query.limit(limit))


async def rows_of(tx: Tx, import_id: int, limit: int) -> list[SheetRow]:
    return await _rows(tx, _ROWS.where(rows.c.import_id == import_id).limit(limit))


async def rows_by_ids(tx: Tx, row_ids: Collection[int]) -> dict[int, SheetRow]:
    """Read those rows, without those that are taken back."""
    query = _ROWS.join(imports).where(rows.c.id.in_(row_ids), ~TAKEN_BACK)
    return {row.id: row for row in await _rows(tx, query)} if row_ids else {}


async def placings_of(tx: Tx, player_id: int) -> list[dict[str, Any]]:
    query = sa.select(*rows.c["guild_id", "at", "variant", "rating", "experience", "division"])
    query = query.join(sheet_names, sheet_names.c.id == rows.c.first_id)
    theirs = sheet_names.c.player_id == player_id, rows.c.second_id.is_(None)
    return [row._asdict() for row in await tx.run(query.where(*theirs))]


async def share(tx: Tx, import_id: int, row_ids: Collection[int]) -> None:
    still_there = sa.select(rows.c.id, sa.literal(import_id)).where(rows.c.id.in_(row_ids))
    await tx.run(shared_rows.insert().from_select(["row_id", "import_id"], still_there))


def _heir(import_id: int) -> sa.ScalarSelect[int]:
    """Select for a row the earliest other import that stands, and had it too."""
    others = sa.select(sa.func.min(imports.c.id)).join_from(imports, shared_rows)
    standing = imports.c.stage == ImportStage.DONE.value, imports.c.id != import_id
    others = others.where(shared_rows.c.row_id == rows.c.id, *standing)
    return others.correlate(rows).scalar_subquery()


async def hand_over_shared(tx: Tx, import_id: int) -> None:
    shared = rows.update().where(rows.c.import_id == import_id, _heir(import_id).is_not(None))
    await tx.run(shared.values(import_id=_heir(import_id)))


async def only_its_own(tx: Tx, import_id: int) -> set[int]:
    """List the rows that would go with an import."""
    query = sa.select(rows.c.id).where(rows.c.import_id == import_id, _heir(import_id).is_(None))
    return set((await tx.run(query)).scalars())


async def reconsider_twins(tx: Tx, guild_id: int) -> None:
    twins = rows.update().where(rows.c.guild_id == guild_id, rows.c.state == RowState.TWIN.value)
    await tx.run(twins.values(state=RowState.DUE.value))


async def unfile(tx: Tx, row_ids: Collection[int]) -> None:
    await tx.run(results.delete().where(results.c.row_id.in_(row_ids)))


async def delete_rows(tx: Tx, row_ids: Collection[int]) -> None:
    """Delete the rows, with their results."""
    await tx.run(rows.delete().where(rows.c.id.in_(row_ids)))
