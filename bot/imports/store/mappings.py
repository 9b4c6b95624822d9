"""The mappings of the headers that a server has imported."""

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.documents import from_json, to_json
from bot.formats.sheets.mapping import Mapping
from bot.imports.store.tables import sheet_mappings as mappings

_MOST = 50


async def of_server(tx: Tx, guild_id: int) -> dict[str, Mapping]:
    rows = await tx.run(mappings.select().where(mappings.c.guild_id == guild_id))
    return {row.mark: from_json(Mapping, row.mapping) for row in rows}


async def keep(tx: Tx, guild_id: int, mark: str, mapping: Mapping, now: float) -> None:
    """Store one. The longest unused makes way."""
    theirs = mappings.c.guild_id == guild_id
    oldest = sa.select(mappings.c.mark).where(theirs).order_by(mappings.c.used_at.desc())
    gone = (mappings.c.mark == mark) | mappings.c.mark.in_(oldest.offset(_MOST - 1))
    await tx.run(mappings.delete().where(theirs, gone))
    values = {"guild_id": guild_id, "mark": mark, "mapping": to_json(mapping), "used_at": now}
    await tx.run(mappings.insert(), values)
