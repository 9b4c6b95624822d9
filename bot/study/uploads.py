"""Saying which player of an uploaded match one is. No result or leaderboard hears of it."""

from bot.core.work import UnitOfWork, query, transaction
from bot.engine.events import Seat
from bot.errors import RefusedError
from bot.members.model import Player
from bot.members.store import players
from bot.study import performances
from bot.study.model import ClaimedUpload
from bot.study.refusals import StudyRefusal
from bot.study.store import reports
from bot.study.store.performances import of_same_match, uploads_of
from bot.study.store.reports import StoredReport

MOST_CLAIMED = 200


@query
async def claimed(work: UnitOfWork, user_id: int) -> list[ClaimedUpload]:
    return await uploads_of(work.tx, user_id)


async def _own(work: UnitOfWork, user_id: int, report_id: int) -> tuple[Player, StoredReport, str]:
    """Lock the player and their upload, and give its fingerprint."""
    player = await players.enrol(work.tx, user_id)
    if not (stored := await reports.by_id(work.tx, report_id, lock=True)):
        raise RefusedError(StudyRefusal.REPORT_GONE, kept=performances.FILES_KEPT)
    if stored.user_id != user_id or not stored.fingerprint:
        raise RefusedError(StudyRefusal.NOT_YOUR_REPORT)
    return player, stored, stored.fingerprint


@transaction
async def claim(work: UnitOfWork, user_id: int, report_id: int, seat: Seat) -> None:
    player, stored, mark = await _own(work, user_id, report_id)
    same = await of_same_match(work.tx, player.id, mark)
    if match_ids := [one.match_id for one in same if one.match_id]:
        raise RefusedError(StudyRefusal.PLAYED_HERE, match=match_ids[0])
    if not same and len(await uploads_of(work.tx, user_id)) >= MOST_CLAIMED:
        raise RefusedError(StudyRefusal.TOO_MANY_CLAIMED, most=MOST_CLAIMED)
    await performances.file(work, player, stored, seat, stored.played_at or work.now, mark)


@transaction
async def disown(work: UnitOfWork, user_id: int, report_id: int) -> None:
    player, _, mark = await _own(work, user_id, report_id)
    await performances.drop_uploads(work, player, mark)
