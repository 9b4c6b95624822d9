"""A player's preferences, which hold in every server."""

from dataclasses import replace
from typing import Any

from bot.core.work import UnitOfWork, query, transaction
from bot.members import hooks
from bot.members.model.players import Preferences
from bot.members.store import players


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
