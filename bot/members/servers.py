"""A server's settings, and its data after the bot is removed from it."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from bot.core.clock import DAY
from bot.core.store import jobs
from bot.core.store.jobs import Shards
from bot.core.store.outages import Shard
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.members import hooks
from bot.members.model import ServerSettings
from bot.members.refusals import MemberRefusal
from bot.members.store import servers

ERASE_JOB = "erase-server"
DAYS_KEPT = 30
_MOST_CHANNELS = 50


@query
async def settings(work: UnitOfWork, guild_id: int) -> ServerSettings:
    return await servers.settings(work.tx, guild_id)


async def match_variant(core: Core, guild_id: int, named: str | None) -> Variant:
    return Variant(named) if named else (await settings(core, guild_id)).match_variant


@transaction
async def configure(
    work: UnitOfWork, guild_id: int, add: int | None, remove: int | None, changes: dict[str, Any]
) -> ServerSettings:
    """Change the settings. `add` and `remove` are channels to play in."""
    await work.tx.lock_server(guild_id)
    changed = replace(await servers.settings(work.tx, guild_id), **changes)
    listed = dict.fromkeys((*changed.channels, add))
    changed = replace(changed, channels=tuple(one for one in listed if one and one != remove))
    if len(changed.channels) > _MOST_CHANNELS:
        raise RefusedError(MemberRefusal.TOO_MANY_CHANNELS, count=_MOST_CHANNELS)
    await servers.save(work.tx, guild_id, changed)
    return changed


async def _note(work: UnitOfWork, guild_id: int, *, present: bool) -> None:
    await work.tx.lock_server(guild_id)
    if await servers.set_left(work.tx, guild_id, None if present else work.now):
        due = None if present else work.now + DAYS_KEPT * DAY
        await jobs.schedule(work.tx, ERASE_JOB, guild_id, guild_id, due)
        for mend in hooks.SERVER_BACK.of(work.core) if present else ():
            await mend(work, guild_id)


note_presence = transaction(_note)


@transaction
async def sync_presence(work: UnitOfWork, shards: Shards, present: Collection[int]) -> None:
    """Catch up with the servers that removed or added the bot while it was down."""
    own = [Shard(shards.count, shard_id) for shard_id in shards.ids]
    for guild_id, thought in (await servers.presence(work.tx)).items():
        if thought != (guild_id in present) and any(shard.serves(guild_id) for shard in own):
            await _note(work, guild_id, present=not thought)


@transaction
async def erase_some(work: UnitOfWork, guild_id: int) -> None:
    """Sets its job again until nothing is left."""
    await work.tx.lock_server(guild_id)
    if await servers.has_left(work.tx, guild_id) and await servers.erase_some(work.tx, guild_id):
        await jobs.schedule(work.tx, ERASE_JOB, guild_id, guild_id, work.now)
