"""Following a member's change of name. Without the members intent, only an interaction tells it."""

from contextlib import suppress

from bot.core.clock import MINUTE
from bot.core.database.refusals import StorageError
from bot.core.people import Person
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.members import hooks
from bot.members.store import names

_TRUSTED_FOR = 15 * MINUTE
"""A rematch from the browser copies the last match's names, so an old one can turn up again."""


class Renames:
    """Remembers the names that it has just checked, so that most clicks need no query."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._checked: dict[tuple[int, int], str] = {}
        self._forget_at = 0.0

    async def notice(self, guild_id: int, member: Person) -> None:
        if (now := self._core.clock()) >= self._forget_at:
            self._checked, self._forget_at = {}, now + _TRUSTED_FOR
        if self._checked.get((guild_id, member.user_id)) == member.name:
            return
        with suppress(StorageError):  # It is logged, and what the member asked for may yet work.
            if await _is_outdated(self._core, guild_id, member):
                await _rename(self._core, guild_id, member)
            self._checked[guild_id, member.user_id] = member.name


@query
async def _is_outdated(work: UnitOfWork, guild_id: int, member: Person) -> bool:
    return await names.any_outdated(work.tx, hooks.NAME_COPIES.of(work.core), guild_id, member)


@transaction
async def _rename(work: UnitOfWork, guild_id: int, member: Person) -> None:
    for prepare in hooks.RENAMING.of(work.core):
        await prepare(work, guild_id, member)
    await work.tx.lock_server(guild_id)  # Or a replay of the ratings could put the old name back.
    await names.rename(work.tx, hooks.NAME_COPIES.of(work.core), guild_id, member)
