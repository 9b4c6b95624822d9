"""Starting on a backup, whose future the players may have seen."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.core.store import restores
from bot.core.store.restores import Restore
from bot.core.uptime import Uptime
from bot.core.work import Core, Hook, UnitOfWork, transaction

RESTORED = Hook[Callable[[UnitOfWork], Awaitable[None]]]()


async def notice(core: Core) -> None:
    """Notice a restore before anything is served. Of several processes, the first does so."""
    # So every shard counts as down since it was last seen, and not only this process's.
    uptime = Uptime(core.database)
    await uptime.load(None, None, core.clock())
    core.restores = await _notice(replace(core, uptime=uptime))


@transaction
async def _notice(work: UnitOfWork) -> list[Restore]:
    if await restores.is_marked(work.tx):
        for mend in RESTORED.of(work.core):
            await mend(work)
        await restores.record(work.tx)
    return await restores.in_order(work.tx)
