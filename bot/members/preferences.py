"""A player's preferences and blocks, which hold in every server."""

from dataclasses import replace
from typing import Any

from bot.core.work import UnitOfWork, query, transaction
from bot.errors import RefusedError
from bot.members import hooks
from bot.members.model import Preferences
from bot.members.refusals import MemberRefusal
from bot.members.store import players

_MOST = 200


@query
async def of(work: UnitOfWork, user_id: int, /) -> Preferences:
    player = await players.find(work.tx, user_id)
    return player.preferences if player else Preferences()


@transaction
async def change(work: UnitOfWork, user_id: int, /, **changes: Any) -> Preferences:
    player = await players.enrol(work.tx, user_id)
    player = replace(player, preferences=replace(player.preferences, **changes))
    await players.save(work.tx, player)
    for listener in hooks.PREFERENCES_CHANGED.of(work.core):
        await listener(work, player)
    return player.preferences


@transaction
async def remember(work: UnitOfWork, user_id: int, /, **changes: Any) -> None:
    """Store what they did not ask to have stored, unless that would undo an erasure."""
    if not await players.has_alias(work.tx, user_id):
        player = await players.enrol(work.tx, user_id)
        if (changed := replace(player.preferences, **changes)) != player.preferences:
            await players.save(work.tx, replace(player, preferences=changed))


@transaction
async def set_blocked(work: UnitOfWork, user_id: int, other_id: int, *, blocked: bool) -> None:
    if other_id == user_id:
        raise RefusedError(MemberRefusal.BLOCK_ONESELF)
    await players.enrol(work.tx, user_id)
    listed = set(await players.blocked_by(work.tx, user_id))
    listed = listed | {other_id} if blocked else listed - {other_id}
    if len(listed) > _MOST:
        raise RefusedError(MemberRefusal.TOO_MANY_BLOCKED, count=_MOST)
    await players.replace_blocks(work.tx, user_id, listed)
