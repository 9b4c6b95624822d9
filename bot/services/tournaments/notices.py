"""Keeping track of what has been posted for a tournament or a league."""

from dataclasses import dataclass

from bot.model.tournaments import Notices, Tournament
from bot.services.core import UnitOfWork, query, transaction
from bot.services.tournaments import fixtures, keeping, seasons
from bot.storage.tournaments import leagues, tournaments


@dataclass(frozen=True, slots=True)
class Posted:
    channel_id: int
    message_id: int | None = None
    """A new message to keep current."""
    news: int = 0
    """How many announcements are no longer owed."""
    by_reply: bool = False
    """The message is a command's reply, so the job that waited for it can check it now."""


def _note(notices: Notices, posted: Posted) -> None:
    notices.owed = notices.owed[posted.news :]
    if posted.message_id and posted.channel_id == notices.channel_id:
        notices.message_id = posted.message_id


@query
async def tournament(work: UnitOfWork, tournament_id: int) -> Tournament | None:
    return await tournaments.by_id(work.tx, tournament_id)


@transaction
async def note_for_tournament(work: UnitOfWork, tournament_id: int, posted: Posted) -> None:
    if found := await tournaments.by_id(work.tx, tournament_id, lock=True):
        _note(found.notices, posted)
        if posted.message_id:
            await fixtures.brief(work, found)
        await keeping.save(work, found, show=posted.by_reply)


@transaction
async def note_for_league(work: UnitOfWork, league_id: int, posted: Posted) -> None:
    if found := await leagues.by_id(work.tx, league_id, lock=True):
        _note(found.notices, posted)
        await seasons.save(work, found, show=posted.by_reply)
