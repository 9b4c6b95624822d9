"""Filing a player's part in a report, which feeds their progress and their puzzles."""

from dataclasses import asdict
from datetime import timedelta
from typing import Any

from bot.analysis.progress import topics_text
from bot.analysis.report import Report
from bot.analysis.topics import topic_of
from bot.core.store import jobs
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.events import Seat
from bot.engine.record import fingerprint
from bot.formats import gnubg_id
from bot.members.model.players import Player
from bot.members.store import players
from bot.play.store import matches
from bot.puzzles.store import puzzles
from bot.puzzles.store.puzzles import StoredPuzzle
from bot.study.store import performances, reports
from bot.study.store.performances import StoredPerformance
from bot.study.store.reports import StoredReport

EXPIRE_JOB = "report"
FILES_KEPT = timedelta(days=7)
_FILED_A_STEP = 3
_ERASED_A_STEP = 20


async def catch_up(core: Core, user_id: int) -> None:
    """File the reports that an earlier release stored, a few to a transaction."""
    while await _is_behind(core, user_id):
        await file_latest(core, user_id)


@query
async def _is_behind(work: UnitOfWork, user_id: int) -> bool:
    player = await players.find(work.tx, user_id)
    return bool(player and await performances.unfiled(work.tx, player.id, 1))


@transaction
async def file_latest(work: UnitOfWork, user_id: int) -> None:
    if not (player := await players.find(work.tx, user_id, lock=True)):
        return
    for report_id in await performances.unfiled(work.tx, player.id, _FILED_A_STEP):
        stored = await reports.by_id(work.tx, report_id, lock=True)
        played = await matches.by_id(work.tx, stored.match_id or 0) if stored else None
        if stored and played:
            seat = stored.players.index(player.id)
            mark = fingerprint(await matches.events_of(work.tx, played))
            at, assisted = played.ended_at or work.now, played.facts.assisted(seat)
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
    """It takes the place of any upload of the same match. The caller has locked the player."""
    earlier = {one.question: one for one in await drop_uploads(work, player, mark)}
    report = Report.from_json(stored.text)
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
    asked = []
    for number, mistake in enumerate(report.mistakes):
        if mistake.seat == seat:
            state = mistake.state
            question = gnubg_id(state.swapped() if state.turn else state)
            new = StoredPuzzle(number, topic_of(state), question)
            asked.append(earlier.get(question, new)._replace(number=number))
    await puzzles.add(work.tx, player.id, await performances.add(work.tx, performance), asked)


async def drop_uploads(work: UnitOfWork, player: Player, mark: str) -> list[StoredPuzzle]:
    """Those with that fingerprint are mere files again, which expire. Returns their puzzles."""
    dropped = []
    for one in await performances.of_same_match(work.tx, player.id, mark):
        if one.match_id is None:
            dropped += await puzzles.of_performance(work.tx, one.id)
            await performances.delete(work.tx, one.id)
            await keep_for_now(work, one.report_id, one.guild_id)
    return dropped


async def keep_for_now(work: UnitOfWork, report_id: int, guild_id: int | None) -> None:
    due = work.now + FILES_KEPT.total_seconds()
    await jobs.schedule(work.tx, EXPIRE_JOB, report_id, guild_id, due)


@transaction
async def expire(work: UnitOfWork, report_id: int) -> None:
    """Unless its uploader has said that it is a match of theirs."""
    await reports.by_id(work.tx, report_id, lock=True)
    if await performances.seat_in(work.tx, report_id) is None:
        await reports.delete(work.tx, report_id)


async def export(work: UnitOfWork, player: Player) -> dict[str, Any]:
    return {
        "progress": list(map(asdict, await performances.of_player(work.tx, player.id))),
        "puzzles": await puzzles.of_player(work.tx, player.id),
    }


async def erase(work: UnitOfWork, player: Player) -> bool:
    return await performances.forget_some(work.tx, player.id, _ERASED_A_STEP)
