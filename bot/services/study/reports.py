"""Analysing matches and files, and keeping the reports."""

import random
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.analysis.analyst import Progress
from bot.analysis.levels import Depth
from bot.analysis.mistake import Mistake
from bot.analysis.report import Report
from bot.engine.events import Seat
from bot.errors import RefusedError
from bot.formats.mat import MatchFile
from bot.model.servers import Place
from bot.model.stored import StoredMatch
from bot.services.club import standings
from bot.services.core import Core, UnitOfWork, query, transaction
from bot.services.play import lookup
from bot.services.play.archive import Archived
from bot.services.study import fair_play
from bot.services.study.refusals import StudyRefusal
from bot.storage import jobs, matches, players, reports, results
from bot.storage.reports import StoredReport

EXPIRE_JOB = "report"
_FILES_KEPT = timedelta(days=7)
_PUZZLE_MATCHES = 200
_PUZZLE_REPORTS = 10


@dataclass(frozen=True, slots=True)
class Analysis:
    id: int
    match_id: int | None
    names: tuple[str, str]
    report: Report
    user_ids: tuple[int | None, ...] = ()
    """By seat, for a match that was played here."""

    def seat_of(self, user_id: int) -> Seat | None:
        return self.user_ids.index(user_id) if user_id in self.user_ids else None

    def in_order(self, user_id: int) -> list[Mistake]:
        """All of the reader's, or else of the first player's, and then the other's."""
        first = self.seat_of(user_id) or 0
        return sorted(self.report.mistakes, key=lambda mistake: mistake.seat != first)

    @classmethod
    def of(cls, stored: StoredReport) -> "Analysis":
        return cls(stored.id, stored.match_id, stored.names, Report.from_json(stored.text))


async def _with_ending(work: UnitOfWork, stored: StoredReport) -> Analysis:
    """Older reports stop where a match was given up."""
    analysis = Analysis.of(stored)
    played = await matches.by_id(work.tx, stored.match_id) if stored.match_id else None
    if not played:
        return analysis
    report = analysis.report.won_by(played.match.winner)
    return replace(analysis, report=report, user_ids=_user_ids(played))


def _user_ids(played: StoredMatch) -> tuple[int | None, ...]:
    return tuple(player.user_id for player in played.players)


async def _by_id(work: UnitOfWork, report_id: int) -> Analysis:
    if not (stored := await reports.by_id(work.tx, report_id)):
        raise RefusedError(StudyRefusal.REPORT_GONE, kept=_FILES_KEPT)
    return await _with_ending(work, stored)


by_id = query(_by_id)


@query
async def _kept(work: UnitOfWork, match_id: int) -> Analysis | None:
    stored = await reports.of_match(work.tx, match_id)
    return await _with_ending(work, stored) if stored else None


async def of_match(core: Core, archived: Archived, user_id: int, progress: Progress) -> Analysis:
    """Analysed once, and then read from the store."""
    match_id = archived.view.id
    if kept := await _kept(core, match_id):
        return kept
    await fair_play.require_none_live(core, archived.view.guild_id, user_id, archived.games)
    report = await core.analyst.analyse(archived.games, Depth.DEEP, user_id, progress)
    return await _keep_for_match(core, match_id, report.won_by(archived.view.match.winner))


@transaction
async def _keep_for_match(work: UnitOfWork, match_id: int, report: Report) -> Analysis:
    played = await lookup.by_id(work, match_id, lock=True)
    if stored := await reports.of_match(work.tx, match_id):
        return await _with_ending(work, stored)
    report_id = await reports.add_for_match(work.tx, played.guild_id, match_id, report.to_json())
    await work.tx.lock_server(played.guild_id)
    for side in await results.of_match(work.tx, match_id):
        # Play with the engine's help says nothing of the player.
        if not (played.facts.hints[side.seat] or played.facts.warnings[side.seat]):
            errors = report.players[side.seat].errors
            side.equity_lost, side.decisions = errors.lost, errors.decisions
            await results.save_errors(work.tx, side)
            await standings.refresh(work, side.guild_id, [side.player_id])
    return Analysis(report_id, match_id, played.names, report, _user_ids(played))


async def of_file(
    core: Core, place: Place, user_id: int, file: MatchFile, depth: Depth, progress: Progress
) -> Analysis:
    await fair_play.require_none_live(core, place.guild_id, user_id, file.games)
    report = await core.analyst.analyse(file.games, depth, user_id, progress)
    report = report.won_by(file.winner_by_forfeit)
    return await _keep_for_file(core, place.guild_id, user_id, file.players, report)


@transaction
async def _keep_for_file(
    work: UnitOfWork, guild_id: int | None, user_id: int, names: tuple[str, str], report: Report
) -> Analysis:
    names = names[0][:64], names[1][:64]
    report_id = await reports.add_for_file(work.tx, guild_id, user_id, names, report.to_json())
    await jobs.schedule(
        work.tx, EXPIRE_JOB, report_id, guild_id, work.now + _FILES_KEPT.total_seconds()
    )
    return Analysis(report_id, None, names, report)


@transaction
async def expire(work: UnitOfWork, report_id: int) -> None:
    await reports.delete(work.tx, report_id)


@query
async def own_mistake(
    work: UnitOfWork, user_id: int, last: tuple[int, int] | None
) -> tuple[Analysis, int]:
    """A mistake from the player's latest analysed matches; not `last` if there is another."""
    player = await players.find(work.tx, user_id)
    played = (await matches.ids_of(work.tx, player.id))[-_PUZZLE_MATCHES:] if player else []
    found = []
    for stored in await reports.latest_of(work.tx, played, _PUZZLE_REPORTS):
        analysis = Analysis.of(stored)
        found += [
            (analysis, index)
            for index, mistake in enumerate(analysis.report.mistakes)
            if player and stored.players[mistake.seat] == player.id
        ]
    if not found:
        raise RefusedError(StudyRefusal.NO_MISTAKES)
    return random.choice([one for one in found if (one[0].id, one[1]) != last] or found)
