"""A player's open matches."""

from collections.abc import Iterable
from math import inf

from bot.core.work import UnitOfWork, query
from bot.members.store import players
from bot.play.lookup import view_of
from bot.play.model.views import MatchView
from bot.play.store import matches


@query
async def of(work: UnitOfWork, user_id: int) -> list[MatchView]:
    """List them in every server: those that wait for the player first, and then by deadline."""
    player = await players.find(work.tx, user_id)
    if player is None:
        return []
    return sorted(
        (view_of(work, stored) for stored in await matches.live_of(work.tx, player.id)),
        key=lambda view: (not view.waits_for(user_id), view.deadline or inf, view.touched_at),
    )


@query
async def next_waiting(
    work: UnitOfWork, player_id: int, after: int | None = None
) -> MatchView | None:
    """The most urgent match that waits for the player, other than the one that they come from."""
    keys = await matches.may_wait_for(work.tx, player_id)
    return await _first_waiting(work, player_id, (key for key in keys if key != after))


@query
async def first_waiting_for(work: UnitOfWork, user_id: int) -> MatchView | None:
    if not (player := await players.find(work.tx, user_id)):
        return None
    return await _first_waiting(work, player.id, await matches.may_wait_for(work.tx, player.id))


@query
async def any_other_waits(work: UnitOfWork, player_id: int, match_id: int) -> bool:
    others = await matches.may_wait_for(work.tx, player_id)
    others.pop(match_id, None)
    return any(others.values()) or await _first_waiting(work, player_id, others) is not None


async def _first_waiting(work: UnitOfWork, player_id: int, keys: Iterable[int]) -> MatchView | None:
    for key in keys:
        stored = await matches.by_id(work.tx, key)
        if stored and any(stored.players[seat].id == player_id for seat in stored.awaited):
            return view_of(work, stored)
    return None


@query
async def last_channel(work: UnitOfWork, guild_id: int, user_id: int) -> int | None:
    """Find the channel of their latest match in a server, or the one that its thread is in."""
    player = await players.find(work.tx, user_id)
    return await matches.last_channel(work.tx, guild_id, player.id) if player else None
