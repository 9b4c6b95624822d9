"""The order in which a server's results move its ratings.

A position is a Unix second and a count within it, as one number. So an imported result can go
between two matches that were played here. Each result takes two, one for each side.
"""

from collections.abc import Sequence

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.tables import results, sheet_rows

A_SECOND = 1_000_000

_TABLES = results, sheet_rows
_LAST = sa.select(
    *(
        sa.select(sa.func.max(table.c.position))
        .where(table.c.guild_id == sa.bindparam("server"))
        .scalar_subquery()
        .label(table.name)
        for table in _TABLES
    )
)


async def after_all(tx: Tx, guild_id: int, now: float) -> int:
    """The caller has locked the server."""
    (lasts,) = await tx.fetch(_LAST, {"server": guild_id})
    return max(int(now) * A_SECOND, *((last or 0) + 2 for last in lasts))


async def free(tx: Tx, guild_id: int, seconds: Sequence[int]) -> list[int]:
    """For each, one after all that its second holds so far."""
    taken = {second: second * A_SECOND - 2 for second in seconds}
    for table in _TABLES:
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
