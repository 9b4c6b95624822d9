"""Who is to have the champion's role."""

from typing import Any

from bot.club.model import Club
from bot.club.store import clubs
from bot.core.store import jobs
from bot.core.work import UnitOfWork, query, transaction
from bot.errors import Refusal
from bot.language import N_
from bot.members.store import players, servers
from bot.ratings.standings import BY_RATING, ranking_in
from bot.ratings.store.standings import Table

CHAMPION_JOB = "champion"


class Unfit(Refusal):
    """Why a role is not given."""

    GONE = N_("The champion's role, or whoever named it, is gone. Name one again.")
    POWERFUL = N_("The champion's role must grant no permission, and open no channel.")
    TOO_HIGH = N_("The champion's role must not stand above all the roles of whoever names it.")
    OUT_OF_REACH = N_(
        "To give the champion's role I need **Manage Roles**, and a role of my own above it."
    )


async def review(work: UnitOfWork, guild_id: int) -> None:
    """Set the job, if the server has such a role."""
    club = await clubs.of(work.tx, guild_id)
    if club.champion_role or club.held_role:
        await jobs.schedule(work.tx, CHAMPION_JOB, guild_id, guild_id, work.now)


order_review = transaction(review)


@transaction
async def name_role(work: UnitOfWork, guild_id: int, role_id: int | None, user_id: int) -> None:
    await work.tx.lock_server(guild_id)
    await servers.enrol(work.tx, guild_id)
    club = await clubs.of(work.tx, guild_id)
    club.champion_role, club.named_by = role_id, role_id and user_id
    await clubs.save(work.tx, club)


@query
async def standing(work: UnitOfWork, guild_id: int) -> tuple[Club, int | None, int | None]:
    """Read the club, the user who tops its usual leaderboard, and its directors' role."""
    settings = await servers.settings(work.tx, guild_id)
    table = Table(guild_id, ranking_in(settings.match_variant, BY_RATING))
    top = [one for one in await table.page(work.tx, 0, 1, 1) if not one.provisional]
    user_id = await players.user_id_of(work.tx, top[0].player_id) if top else None
    return await clubs.of(work.tx, guild_id), user_id, settings.director_role


@transaction
async def note_holder(
    work: UnitOfWork, guild_id: int, user_id: int | None, role_id: int | None
) -> None:
    await work.tx.lock_server(guild_id)
    club = await clubs.of(work.tx, guild_id)
    club.holder, club.held_role = user_id, role_id
    await clubs.save(work.tx, club)


async def export(work: UnitOfWork, user_id: int) -> dict[str, Any]:
    named = await clubs.naming(work.tx, user_id)
    return {"champion_role_named_in": named} if named else {}


async def erase(work: UnitOfWork, user_id: int) -> bool:
    for guild_id in await clubs.naming(work.tx, user_id):
        await work.tx.lock_server(guild_id)
        club = await clubs.of(work.tx, guild_id)
        club.named_by = None
        await clubs.save(work.tx, club)
        await review(work, guild_id)
    return False
