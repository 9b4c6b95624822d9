"""Keeping track of what a match's channel has been shown."""

from dataclasses import dataclass

from bot.model.matches import StoredMatch
from bot.services.core import UnitOfWork, transaction
from bot.services.play import sessions, timekeeping
from bot.services.play.sessions import Request
from bot.storage import matches


@dataclass(slots=True)
class Posted:
    """How much of what was owed got through."""

    finals: int = 0
    board_id: int | None = None
    """The message that now shows the present board, or the last one of a finished match."""
    offer: bool = False
    refusal: bool = False
    rulings: int = 0


@transaction
async def note_posted(work: UnitOfWork, drawn: StoredMatch, posted: Posted) -> None:
    stored = await sessions.by_id(work, drawn.id, lock=True)
    screen = stored.screen
    screen.finals_owed = screen.finals_owed[posted.finals :]
    screen.rulings_owed = screen.rulings_owed[posted.rulings :]
    screen.refusal_owed &= not posted.refusal
    # Something may have happened while Discord was answering; then it is still owed.
    current = screen.revision == drawn.screen.revision
    if posted.board_id:
        screen.message_id = posted.board_id
        if current:
            screen.board_owed = False
            screen.ping = None if screen.ping_at is None else screen.ping
    if posted.offer and current:
        screen.offer_owed = False
    await sessions.save(work, stored, replying=current)
    if posted.board_id and stored.match.over:
        await _keep_successor_lowest(work, stored)


async def _keep_successor_lowest(work: UnitOfWork, ended: StoredMatch) -> None:
    """A last board that comes late lands below that of a match begun there since."""
    assert ended.channel_id
    successor = await matches.live_in(work.tx, ended.channel_id, lock=True)
    if successor and successor.playing:
        successor.screen.board_owed = True
        await sessions.save(work, successor, replying=False)


@transaction
async def bring_board_down(work: UnitOfWork, request: Request) -> StoredMatch:
    """Owe the channel its board again, at the bottom."""
    stored, seat = await sessions.enter(work, request)
    timekeeping.acted(work, stored, seat)
    stored.screen.board_owed = True
    await sessions.save(work, stored)
    return stored
