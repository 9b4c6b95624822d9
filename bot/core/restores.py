"""Starting on a backup, whose future the players may have seen."""

import logging
from dataclasses import replace

from bot.core import outbox
from bot.core.rows import Restore
from bot.core.store import jobs, outboxes, restores
from bot.core.uptime import Uptime
from bot.core.work import Core, UnitOfWork, transaction
from bot.play import lookup, reseeding, saving
from bot.privacy.own_data import ERASE_JOB

log = logging.getLogger(__name__)


async def notice(core: Core) -> None:
    """Before anything is served. Of several processes, the first does it for all."""
    # So every shard counts as down since it was last seen, and not only this process's.
    uptime = Uptime(core.database)
    await uptime.load(None, None, core.clock())
    core.restores = await _notice(replace(core, uptime=uptime))


@transaction
async def _notice(work: UnitOfWork) -> list[Restore]:
    if await restores.is_marked(work.tx):
        await _start_afresh(work)
        await restores.record(work.tx)
    return await restores.in_order(work.tx)


async def _start_afresh(work: UnitOfWork) -> None:
    live = await restores.live_matches(work.tx)
    log.warning("The database is from a backup. Its %s open matches get new dice.", len(live))
    for match_id in live:
        stored = await lookup.by_id(work, match_id, lock=True)
        await reseeding.reseed(work, stored)
        await saving.save(work, stored)
    await restores.end_sign_ins(work.tx)  # Any of them may have been ended or used up since.
    for player_id in await restores.erased_since(work.tx):
        await jobs.schedule(work.tx, ERASE_JOB, player_id, None, work.now)
    for owner, subject, guild_id in await restores.open_events(work.tx):
        owed = await outboxes.of(work.tx, owner, subject, lock=True)
        if owed.message_id and not owed.given_up:  # It shows what has been undone.
            owed.outdate()
            await outbox.save(work, owner, subject, guild_id, owed, work.now)
