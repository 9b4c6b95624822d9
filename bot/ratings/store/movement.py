"""Where those stood whose ratings have moved since some time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.engine.rules import Variant
from bot.ratings.formula import ESTABLISHED_OPPONENTS
from bot.ratings.model import ABSENT
from bot.ratings.store import editions
from bot.ratings.store.tables import results


@dataclass(frozen=True, slots=True)
class Earlier:
    rating: float
    provisional: bool


async def of_movers(
    tx: Tx, guild_id: int, variant: Variant, position: int
) -> dict[int, Earlier | None]:
    """Read how each stood before that position. None for one who had no place yet."""
    suffix = "_1" if (await editions.of(tx, guild_id)).shown else ""
    old = results.alias()

    def moving(table: sa.FromClause) -> list[sa.ColumnElement[bool]]:
        played = table.c.rated & table.c[f"won{suffix}"].is_not(None)
        given = table.c.row_id.is_not(None) & ~table.c.rated
        present = table.c[f"experience{suffix}"] != ABSENT
        return [played | given, present, table.c.variant == variant]

    lately = results.c.guild_id == guild_id, results.c.position >= position, *moving(results)
    movers = sa.select(results.c.player_id).where(*lately).distinct().subquery()
    theirs = old.c.player_id == movers.c.player_id, old.c.guild_id == guild_id
    before = sa.select(old.c.id).where(*theirs, old.c.position < position, *moving(old))
    before = before.correlate(movers)
    last = before.with_only_columns(old.c[f"rating_after{suffix}"]).order_by(old.c.position.desc())
    met = before.with_only_columns(old.c.opponent_id).where(old.c.rated).distinct()
    few = sa.select(sa.func.count()).select_from(met.limit(ESTABLISHED_OPPONENTS).subquery())
    provisional = sa.case(
        (few.scalar_subquery() < ESTABLISHED_OPPONENTS, ~before.where(~old.c.rated).exists()),
        else_=sa.false(),
    )
    query = sa.select(movers.c.player_id, last.limit(1).scalar_subquery(), provisional)
    rows: Sequence[Any] = (await tx.run(query)).all()
    return {
        key: None if rating is None else Earlier(rating, bool(unsure))
        for key, rating, unsure in rows
    }
