"""When each shard was last seen connected, and when it or one of its servers was not."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from bot.core.clock import Pause
from bot.core.database.connection import Tx, on_conflict
from bot.core.store.tables import heartbeats, outages, server_outages


class Shard(NamedTuple):
    of: int
    id: int

    def serves(self, guild_id: int | None) -> bool:
        return ((guild_id or 0) >> 22) % self.of == self.id


_BEAT = on_conflict(
    "INSERT INTO heartbeats (shard_count, shard_id, seen_at) VALUES (:of, :id, :now) "
    "ON CONFLICT (shard_count, shard_id) DO UPDATE SET seen_at = excluded.seen_at",
    ("of", sa.Integer),
    ("id", sa.Integer),
    ("now", sa.Double),
)
_OF_SERVER = on_conflict(
    "INSERT INTO server_outages (guild_id, began_at, ended_at) VALUES (:guild_id, :began, :ended) "
    "ON CONFLICT (guild_id, began_at) DO UPDATE SET ended_at = excluded.ended_at",
    ("guild_id", sa.BigInteger),
    ("began", sa.Double),
    ("ended", sa.Double),
)


async def last_seen(tx: Tx) -> dict[Shard, float]:
    rows = await tx.run(heartbeats.select())
    return {Shard(row.shard_count, row.shard_id): row.seen_at for row in rows}


async def beat(tx: Tx, shards: Collection[Shard], now: float) -> None:
    if shards:
        await tx.run(_BEAT, [shard._asdict() | {"now": now} for shard in shards])


async def retire_other_counts(tx: Tx, shard_count: int, now: float) -> None:
    """The new shards that are not up yet are down from now."""
    retired = await tx.run(heartbeats.delete().where(heartbeats.c.shard_count != shard_count))
    if retired.rowcount:
        shards = {Shard(shard_count, number) for number in range(shard_count)}
        await beat(tx, shards - (await last_seen(tx)).keys(), now)


async def add(tx: Tx, shard: Shard, outage: Pause) -> None:
    values = {"shard_count": shard.of, "shard_id": shard.id}
    await tx.run(outages.insert(), values | {"began_at": outage[0], "ended_at": outage[1]})


async def save_of_server(tx: Tx, guild_id: int, outage: Pause) -> None:
    """Store an outage, or the later end of one that is stored."""
    await tx.run(_OF_SERVER, {"guild_id": guild_id, "began": outage[0], "ended": outage[1]})


async def of_servers_since(tx: Tx, time: float) -> dict[int, set[Pause]]:
    """Read the outages that ended after that time, and delete the earlier ones."""
    await tx.run(server_outages.delete().where(server_outages.c.ended_at < time))
    found: dict[int, set[Pause]] = {}
    for row in await tx.run(server_outages.select()):
        found.setdefault(row.guild_id, set()).add((row.began_at, row.ended_at))
    return found


async def since(tx: Tx, time: float) -> dict[Shard, list[Pause]]:
    """The outages that ended after that time, the oldest first. Earlier ones are deleted."""
    await tx.run(outages.delete().where(outages.c.ended_at < time))
    found: dict[Shard, list[Pause]] = {}
    for row in await tx.run(outages.select().order_by(outages.c.ended_at)):
        shard = Shard(row.shard_count, row.shard_id)
        found.setdefault(shard, []).append((row.began_at, row.ended_at))
    return found
