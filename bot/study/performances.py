"""Filing a player's part in a report, which feeds their progress and their puzzles."""

from dataclasses import asdict
from datetime import timedelta
from typing import Any

from bot.analysis.progress import topics_text
from bot.analysis.report import Report
from bot.core.database.documents import from_json
from bot.core.store import jobs
from bot.core.work import UnitOfWork, transaction
from bot.engine.events import Seat
from bot.engine.record import fingerprint
from bot.members.model import Player
from bot.members.store import players
from bot.play.store import matches
from bot.study import hooks
from bot.study.store import performances, reports
from bot.study.store.performances import StoredPerformance
from bot.study.store.reports import StoredReport

EXPIRE_JOB = "report"
FILE_JOB = "file-reports"
FILES_KEPT = timedelta(days=7)
_FILED_A_STEP = 3
_ERASED_A_STEP = 20


@transaction
async def file_some(work: UnitOfWork, player_id: int) -> None:
    """File a few reports of the player's matches, and set its job again if more may be left."""
    known = await players.by_id(work.tx, player_id)
    if not (known and known.user_id):
        await jobs.schedule(work.tx, FILE_JOB, player_id, None, None)
        return
    player = await players.find(work.tx, known.user_id, lock=True) or known
    unfiled = await performances.unfiled(work.tx, player.id, _FILED_A_STEP)
    due = work.now if len(unfiled) == _FILED_A_STEP else None
    await jobs.schedule(work.tx, FILE_JOB, player.id, None, due)
    for report_id in unfiled:
        stored = await reports.by_id(work.tx, report_id, lock=True)
        played = await matches.by_id(work.tx, stored.match_id or 0) if stored else None
        if stored and played:
            seat = stored.players.index(player.id)
            mark = fingerprint(await matches.events_of(work.tx, played))
            at = played.ended_at or work.now
            # Whoever chose the position may have seen its answer.
            assisted = played.facts.assisted(seat) or bool(played.terms.start)
            await file(work, player, stored, seat, at, mark, assisted=assisted)


async def file(
    work: UnitOfWork,
    player: Player,
    stored: StoredReport,
    seat: Seat,
    played_at: float,
    mark: str,
    *,
    assisted: bool = False,
) -> None:
    """File a performance in place of any upload of that match. The player must be locked."""
    earlier = await drop_uploads(work, player, mark)
    report = from_json(Report, stored.text)
    own = report.players[seat]
    performance = StoredPerformance(
        player_id=player.id,
        report_id=stored.id,
        seat=seat,
        played_at=played_at,
        variant=report.variant,
        fingerprint=mark,
        assisted=assisted,
        checker_lost=own.checker.lost,
        checker_decisions=own.checker.decisions,
        cube_lost=own.cube.lost,
        cube_decisions=own.cube.decisions,
        topics=topics_text(report, seat),
    )
    key = await performances.add(work.tx, performance)
    mistakes = {number: one for number, one in enumerate(report.mistakes) if one.seat == seat}
    await hooks.PRACTICE.one(work.core).file(work.tx, player.id, key, mistakes, earlier)


async def drop_uploads(work: UnitOfWork, player: Player, mark: str) -> list[Any]:
    """Make uploads with that fingerprint mere files, which expire. Returns their puzzles."""
    dropped = []
    for one in await performances.of_same_match(work.tx, player.id, mark):
        if one.match_id is None:
            dropped += await hooks.PRACTICE.one(work.core).of_performance(work.tx, one.id)
            await performances.delete(work.tx, one.id)
            await keep_for_now(work, one.report_id, one.guild_id)
    return dropped


async def keep_for_now(work: UnitOfWork, report_id: int, guild_id: int | None) -> None:
    due = work.now + FILES_KEPT.total_seconds()
    await jobs.schedule(work.tx, EXPIRE_JOB, report_id, guild_id, due)


@transaction
async def expire(work: UnitOfWork, report_id: int) -> None:
    """Delete a file's report, unless its uploader has said that it is a match of theirs."""
    await reports.by_id(work.tx, report_id, lock=True)
    if await performances.seat_in(work.tx, report_id) is None:
        await reports.delete(work.tx, report_id)


async def export(work: UnitOfWork, player: Player) -> dict[str, Any]:
    return {"progress": list(map(asdict, await performances.of_player(work.tx, player.id)))}


async def erase(work: UnitOfWork, player: Player) -> bool:
    return await performances.forget_some(work.tx, player.id, _ERASED_A_STEP)


async def export_files(work: UnitOfWork, user_id: int) -> dict[str, Any]:
    return {"analysed_files": list(map(asdict, await reports.uploaded_by(work.tx, user_id)))}


async def erase_files(work: UnitOfWork, user_id: int) -> bool:
    return await reports.forget_some(work.tx, user_id, _ERASED_A_STEP)
