"""Sign-in links, and the browsers that have used one. Only a digest of each token is kept."""

from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.members.model import Player
from bot.members.store.players import COLUMNS, read_player
from bot.members.store.tables import players, sign_ins

_HOLDER = (
    sa.select(*players.c[COLUMNS], sign_ins.c.expires_at)
    .join(sign_ins)
    .where(*(sign_ins.c[name] == sa.bindparam(name) for name in ("digest", "kind")))
)


async def holder(tx: Tx, digest: str, kind: str, now: float) -> Player | None:
    if not (known := tx.cached((kind, digest))):
        if not (rows := await tx.fetch(_HOLDER, {"digest": digest, "kind": kind})):
            return None
        tx.keep((kind, digest), known := (read_player(*rows[0][:-1]), rows[0].expires_at))
    player: Player = known[0]
    return player if known[1] > now else None


def last_browser(player_id: sa.ColumnElement[int] | int) -> sa.ScalarSelect[float]:
    """Select when a player's last signed-in browser is forgotten, which is 0 if they have none."""
    latest = sa.select(sa.func.coalesce(sa.func.max(sign_ins.c.expires_at), 0.0))
    theirs = sign_ins.c.player_id == player_id, sign_ins.c.kind == "browser"
    return latest.where(*theirs).correlate_except(sign_ins).scalar_subquery()


async def last_browser_until(tx: Tx, player_id: int) -> float:
    return float((await tx.run(sa.select(last_browser(player_id)))).scalar_one())


async def name_on(tx: Tx, digest: str) -> str | None:
    return (await tx.run(sa.select(sign_ins.c.name).where(sign_ins.c.digest == digest))).scalar()


async def add(
    tx: Tx, digest: str, kind: str, player_id: int, name: str | None, expires_at: float, most: int
) -> None:
    """The player's oldest of that kind make way, so that they have no more than `most`."""
    oldest = (
        sa.select(sign_ins.c.digest)
        .where(sign_ins.c.player_id == player_id, sign_ins.c.kind == kind)
        .order_by(sign_ins.c.expires_at.desc())
        .offset(most - 1)
    )
    await _delete(tx, sign_ins.c.digest.in_(oldest))
    values = {"digest": digest, "kind": kind, "player_id": player_id, "expires_at": expires_at}
    await tx.run(sign_ins.insert(), values | {"name": name})
    if kind == "browser":  # A match knows whether its players have one.
        tx.forget_cached()


async def of(tx: Tx, player_id: int) -> list[dict[str, Any]]:
    """Read all but the digests."""
    query = sa.select(sign_ins.c.kind, sign_ins.c.name, sign_ins.c.expires_at)
    return [row._asdict() for row in await tx.run(query.where(sign_ins.c.player_id == player_id))]


async def _delete(tx: Tx, which: sa.ColumnElement[bool]) -> None:
    if (await tx.run(sign_ins.delete().where(which))).rowcount:
        tx.forget_cached()


async def delete(tx: Tx, digest: str) -> None:
    await _delete(tx, sign_ins.c.digest == digest)


async def delete_expired(tx: Tx, now: float) -> None:
    await tx.run(sign_ins.delete().where(sign_ins.c.expires_at <= now))


async def forget(tx: Tx, player_id: int) -> None:
    await _delete(tx, sign_ins.c.player_id == player_id)


async def delete_all(tx: Tx) -> None:
    await _delete(tx, sa.true())
