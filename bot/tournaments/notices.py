"""Keeping track of what has been posted for a tournament or a league."""

from bot.core.owed import Posted
from bot.core.work import UnitOfWork, query, transaction
from bot.members.store import players
from bot.tournaments import pairings, saving
from bot.tournaments.model import League, News, Tournament
from bot.tournaments.store import leagues, tournaments


@query
async def tournament(work: UnitOfWork, tournament_id: int) -> Tournament | None:
    return await tournaments.by_id(work.tx, tournament_id)


@query
async def users_to_tell(work: UnitOfWork, event: Tournament) -> dict[int, int]:
    """The user's ID of each player whom its news is for, unless they have been erased."""
    keys = [key for one in event.outbox.notices if isinstance(one, News) for key in one.players]
    found = [await players.by_id(work.tx, key) for key in keys]
    return {one.id: one.user_id for one in found if one and one.user_id}


async def _locked(work: UnitOfWork, drawn: Tournament | League) -> Tournament | League | None:
    """Lock it, unless it has been erased, or moved to another channel, since it was drawn."""
    by_id = leagues.by_id if isinstance(drawn, League) else tournaments.by_id
    found: Tournament | League | None = await by_id(work.tx, drawn.id, lock=True)
    return found if found and found.channel_id == drawn.channel_id else None


@transaction
async def note_posted(work: UnitOfWork, drawn: Tournament | League, posted: Posted) -> None:
    if found := await _locked(work, drawn):
        new = posted.message_id not in (None, found.outbox.message_id)
        found.outbox.note(drawn.outbox, posted)
        if new and isinstance(found, Tournament):
            await pairings.update_occasions(work, found)
            await saving.save(work, found, show=False)
        else:
            await saving.save_outbox(work, found, outdated=False)


@transaction
async def give_up(work: UnitOfWork, drawn: Tournament | League, *, for_good: bool) -> None:
    if found := await _locked(work, drawn):
        if for_good:
            found.outbox.redraw, found.outbox.notices = False, ()
        found.outbox.given_up = found.outbox.owes
        await saving.save_outbox(work, found, outdated=False)
