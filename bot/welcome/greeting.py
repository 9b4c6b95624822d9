"""Welcoming each server once."""

from bot.core.store import jobs
from bot.core.work import UnitOfWork, transaction
from bot.members.store import servers

WELCOME_JOB = "welcome"


@transaction
async def order(work: UnitOfWork, guild_id: int) -> None:
    if not (await servers.settings(work.tx, guild_id)).welcomed:
        await jobs.schedule(work.tx, WELCOME_JOB, guild_id, guild_id, work.now)
