"""A player's preferences, which hold in every server."""

from dataclasses import replace
from typing import Any

from bot.model.players import Preferences
from bot.services.core import UnitOfWork, query, transaction
from bot.services.play import digests
from bot.storage import players


@query
async def of(work: UnitOfWork, user_id: int, /) -> Preferences:
    player = await players.find(work.tx, user_id)
    return player.preferences if player else Preferences()


@transaction
async def change(work: UnitOfWork, user_id: int, /, **changes: Any) -> Preferences:
    player = await players.enrol(work.tx, user_id)
    player = replace(player, preferences=replace(player.preferences, **changes))
    await players.save(work.tx, player)
    await digests.schedule(work, player)
    return player.preferences
