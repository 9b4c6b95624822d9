"""Analysing matches and files, and keeping the reports."""

from dataclasses import dataclass, replace

from bot.analysis.analyst import Progress
from bot.analysis.levels import Depth
from bot.analysis.mistake import Mistake
from bot.analysis.report import Report
from bot.core.clock import DAY, MINUTE
from bot.core.database.documents import from_json, to_json
from bot.core.places import Place
from bot.core.store import jobs
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.events import Seat
from bot.engine.record import fingerprint
from bot.errors import RefusedError
from bot.formats.mat import MatchFile
from bot.members.model import Player
from bot.members.store import servers
from bot.play import lookup
from bot.play.archive import Archived
from bot.play.model.matches import PublicMatch
from bot.play.model.stored import StoredMatch
from bot.play.model.views import Update
from bot.play.store import matches
from bot.play.words.players import names_of
from bot.ratings import standings
from bot.ratings.store import results
from bot.study import fair_play, hooks, performances
from bot.study.refusals import StudyRefusal
from bot.study.store import reports
from bot.study.store.performances import seat_in
from bot.study.store.reports import StoredReport

ANALYSE_JOB = "analyse"
REVIEW_JOB = "review"
"""Adds the analysis to the message of the match's result."""


@dataclass(frozen=True, slots=True)
class Analysis:
    id: int
    match_id: int | None
    names: tuple[str, str]
    report: Report
    user_ids: tuple[int | None, ...] = ()
    """By seat: for a match that was played here, or a file whose uploader has named their side."""
    claimable: bool = False
    """Whether it is of a file, in which its uploader can do that."""

    def seat_of(self, user_id: int) -> Seat | None:
        return self.user_ids.index(user_id) if user_id in self.user_ids else None

    def in_order(self, user_id: int) -> list[Mistake]:
        """All of the reader's, or else of the first player's, and then the other's."""
        first = self.seat_of(user_id) or 0
        return sorted(self.report.mistakes, key=lambda mistake: mistake.seat != first)

    @classmethod
    def of(cls, stored: StoredReport) -> "Analysis":
        return cls(stored.id, stored.match_id, stored.names, from_json(Report, stored.text))


async def _with_users(work: UnitOfWork, stored: StoredReport) -> Analysis:
    analysis = Analysis.of(stored)
    played = await matches.by_id(work.tx, stored.match_id) if stored.match_id else None
    if not played:
        own = await seat_in(work.tx, stored.id)
        user_ids = tuple(stored.user_id if seat == own else None for seat in (0, 1))
        return replace(analysis, user_ids=user_ids, claimable=bool(stored.fingerprint))
    return replace(analysis, names=_names(played), user_ids=_user_ids(played))


def _names(played: StoredMatch) -> tuple[str, str]:
    return names_of(played) if played.terms.team else played.names


def _user_ids(played: StoredMatch) -> tuple[int | None, ...]:
    return tuple(player.user_id for player in played.players)


async def _by_id(work: UnitOfWork, report_id: int) -> Analysis:
    if not (stored := await reports.by_id(work.tx, report_id)):
        raise RefusedError(StudyRefusal.REPORT_GONE, kept=performances.FILES_KEPT)
    return await _with_users(work, stored)


by_id = query(_by_id)


@query
async def kept(work: UnitOfWork, match_id: int) -> Analysis | None:
    stored = await reports.of_match(work.tx, match_id)
    return await _with_users(work, stored) if stored else None


async def of_match(core: Core, archived: Archived, user_id: int, progress: Progress) -> Analysis:
    """Analysed once, and then read from the store."""
    match_id = archived.view.id
    if analysis := await kept(core, match_id):
        return analysis
    await fair_play.require_none_live(core, archived.view.guild_id, user_id, archived.games)
    report = await core.analyst.analyse(archived.games, Depth.DEEP, user_id, progress)
    return await keep_for_match(core, match_id, report)


async def keep_for_match(core: Core, match_id: int, report: Report) -> Analysis:
    """Store a match's report, unless it has a report by now."""
    analysis = await _keep_for_match(core, match_id, report)
    for player in _persons(await lookup.view(core, match_id)):
        await performances.file_some(core, player.id)
    return analysis


def _persons(played: PublicMatch) -> list[Player]:
    return [] if played.terms.team else [played.players[seat] for seat in played.people]


@transaction
async def _keep_for_match(work: UnitOfWork, match_id: int, report: Report) -> Analysis:
    played = await lookup.by_id(work, match_id, lock=True)
    if stored := await reports.of_match(work.tx, match_id):
        return await _with_users(work, stored)
    report = report.won_by(played.match.winner)
    await jobs.schedule(work.tx, ANALYSE_JOB, match_id, played.guild_id, None)
    if played.guild_id and played.terms.between_two_people:
        await jobs.schedule(work.tx, REVIEW_JOB, match_id, played.guild_id, work.now)
    for listener in hooks.ANALYSED.of(work.core):
        await listener(work, played)
    for player in _persons(played):  # In case the caller does not get as far.
        await jobs.schedule(work.tx, performances.FILE_JOB, player.id, None, work.now + MINUTE)
    report_id = await reports.add_for_match(
        work.tx, played.guild_id, match_id, to_json(report), work.now
    )
    await work.tx.lock_server(played.guild_id)
    for side in await results.of_match(work.tx, match_id):
        if not played.facts.assisted(side.seat):
            errors = report.players[side.seat].errors
            side.equity_lost, side.decisions = errors.lost, errors.decisions
            await results.save_errors(work.tx, side)
            await standings.refresh(work, side.guild_id, [side.player_id])
    return Analysis(report_id, match_id, _names(played), report, _user_ids(played))


@transaction
async def to_review(work: UnitOfWork, match_id: int) -> tuple[Update, Report] | None:
    """Read an analysed match. While its result is yet to be posted, put the job off."""
    played, stored = (
        await matches.by_id(work.tx, match_id),
        await reports.of_match(work.tx, match_id),
    )
    if not (played and stored) or played.outbox.given_up:
        return None
    if played.outbox.owes:
        if work.now < (played.ended_at or 0) + DAY:
            await jobs.schedule(work.tx, REVIEW_JOB, match_id, played.guild_id, work.now + MINUTE)
        return None
    return lookup.update_of(work, played), Analysis.of(stored).report


async def of_file(
    core: Core, place: Place, user_id: int, file: MatchFile, depth: Depth, progress: Progress
) -> Analysis:
    await fair_play.require_none_live(core, place.guild_id, user_id, file.games)
    report = await core.analyst.analyse(file.games, depth, user_id, progress)
    report = report.won_by(file.winner_by_forfeit)
    return await _keep_for_file(core, place.guild_id, user_id, file, report)


@transaction
async def _keep_for_file(
    work: UnitOfWork, guild_id: int | None, user_id: int, file: MatchFile, report: Report
) -> Analysis:
    names = file.players[0][:64], file.players[1][:64]
    mark = fingerprint(event for game in file.games for event in game.events)
    # Some programs write a day in 1899 for none.
    at = day if (day := file.played_at) and 0 < day < work.now else work.now
    text = to_json(report)
    if guild_id:
        await servers.enrol(work.tx, guild_id)
    report_id = await reports.add_for_file(
        work.tx, guild_id, user_id, names, text, mark, at, work.now
    )
    await performances.keep_for_now(work, report_id, guild_id)
    return Analysis(report_id, None, names, report, claimable=True)
