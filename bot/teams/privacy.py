"""The part of team matches in exporting and erasing a person's data."""

from typing import Any

from bot.core.work import UnitOfWork
from bot.engine.plays import notation
from bot.members.model import Player
from bot.teams import joining
from bot.teams.store import teams


async def export(work: UnitOfWork, player: Player) -> dict[str, Any]:
    memberships = await teams.memberships(work.tx, player.id)
    for one in memberships:
        one["votes"] = [
            {
                "turn": vote.version,
                "for": notation(vote.event.steps) or vote.event.kind,
                "loss": vote.loss,
            }
            for vote in await teams.votes_by(work.tx, player.id, one["match_id"])
        ]
    return {"teams": memberships}


async def erase(work: UnitOfWork, player: Player) -> bool:
    if player.user_id and (match_id := await teams.one_live_of(work.tx, player.id)):
        await joining.take_out(work, match_id, player.user_id)
        return True
    return await teams.forget_some(work.tx, player.id)
