"""The days of a server's daily puzzle.

One job posts the solution of a puzzle that has closed, and then the next. Each step is stored
before it is posted and noted afterwards, so a crash can repeat a message but lose none.
"""

from dataclasses import dataclass

from bot.analysis.mistake import Mistake
from bot.core import outbox
from bot.core.clock import HOUR, counted
from bot.core.database.documents import from_json, to_json
from bot.core.times import next_hour
from bot.core.work import UnitOfWork, query, transaction
from bot.errors import RefusedError
from bot.members.store import servers
from bot.puzzles.model import POST_DAILY_JOB, DailyPuzzle, Series
from bot.puzzles.store import daily
from bot.study.refusals import StudyRefusal

USUAL_HOUR = 9
_SHORTEST_DAY = 12 * HOUR
_LONG_BREAK = HOUR
"""After an outage as long as this, or a solution as late, some may have been unable to answer."""
_LEADERS = 5


@dataclass(frozen=True, slots=True)
class Solution:
    puzzle: DailyPuzzle
    tally: list[tuple[str, int]]
    leaders: list[tuple[int, int]]


@dataclass(frozen=True, slots=True)
class SeriesState:
    series: Series
    pending: DailyPuzzle | None
    """The puzzle whose solution has yet to be posted."""


def mistake_of(puzzle: DailyPuzzle) -> Mistake:
    return from_json(Mistake, puzzle.mistake)


async def _pending(work: UnitOfWork, guild_id: int) -> DailyPuzzle | None:
    latest = await daily.latest(work.tx, guild_id)
    return latest if latest and not latest.solved else None


async def _standing(work: UnitOfWork, series: Series | None) -> SeriesState | None:
    return SeriesState(series, await _pending(work, series.guild_id)) if series else None


@query
async def by_id(work: UnitOfWork, series_id: int) -> SeriesState | None:
    return await _standing(work, await daily.series_by_id(work.tx, series_id))


@query
async def of_server(work: UnitOfWork, guild_id: int) -> SeriesState | None:
    return await _standing(work, await daily.series_of(work.tx, guild_id))


@query
async def check_settings(
    work: UnitOfWork, guild_id: int, channel_id: int | None, hour: int | None, *, off: bool
) -> None:
    """Check the settings first, so that a refusal comes before any of them is changed."""
    series = await daily.series_of(work.tx, guild_id)
    if channel_id and off:
        raise RefusedError(StudyRefusal.DAILY_ON_AND_OFF)
    if channel_id and (why_off := work.core.analyst.why_off):
        raise RefusedError(why_off)
    if hour is not None and not (channel_id or (series and series.active)):
        raise RefusedError(StudyRefusal.DAILY_NEEDS_CHANNEL)


@transaction
async def configure(
    work: UnitOfWork, guild_id: int, channel_id: int | None, hour: int | None, *, off: bool
) -> None:
    """A channel turns it on. An open puzzle keeps the end that it announced, unless `off`."""
    await work.tx.lock_server(guild_id)
    series = await daily.series_of(work.tx, guild_id, lock=True)
    if not series:
        if not channel_id:
            return
        await servers.enrol(work.tx, guild_id)
        series = await daily.add_series(work.tx, guild_id, channel_id, USUAL_HOUR)
    pending = await _pending(work, guild_id)
    if pending and not pending.asked and (off or channel_id not in (None, series.channel_id)):
        await daily.delete(work.tx, pending.id)  # It was chosen for those who see that channel.
    elif pending and off and pending.closes_at > work.now:
        await daily.change(work.tx, pending.id, closes_at=work.now, counts=False)
    series.channel_id = channel_id or series.channel_id
    series.hour = series.hour if hour is None else hour
    series.active = not off and (series.active or channel_id is not None)
    await daily.save_series(work.tx, series)
    await _set_job(work, series, work.now)


async def _set_job(
    work: UnitOfWork, series: Series, due: float | None, *, given_up: bool = False
) -> None:
    series.outbox.given_up = given_up
    await outbox.save(work, POST_DAILY_JOB, series.id, series.guild_id, series.outbox, due)


async def _next_hour(work: UnitOfWork, series: Series, after: float) -> float:
    zone = (await servers.settings(work.tx, series.guild_id)).time_zone
    return next_hour(series.hour, zone, after)


@transaction
async def solution(work: UnitOfWork, puzzle_id: int) -> Solution | None:
    """Read the solution once it has closed. The lock waits for an answer just in time."""
    puzzle = await daily.by_id(work.tx, puzzle_id, lock=True)
    if not (puzzle and puzzle.asked and puzzle.closes_at <= work.now):
        return None
    tally = await daily.tally(work.tx, puzzle_id)
    return Solution(puzzle, tally, await daily.leaders(work.tx, puzzle_id, _LEADERS))


@transaction
async def note_solved(work: UnitOfWork, puzzle: DailyPuzzle) -> None:
    since, now = puzzle.made_at, work.now
    down = now - since - counted(since, now, work.core.uptime.pauses(puzzle.guild_id, since, now))
    counts = puzzle.counts and max(down, now - puzzle.closes_at) < _LONG_BREAK
    await daily.change(work.tx, puzzle.id, solved=True, counts=counts)


async def _unchanged(work: UnitOfWork, seen: Series) -> Series | None:
    """Find the series, unless `configure` has set the job again or the server is being erased."""
    series = await daily.series_by_id(work.tx, seen.id, lock=True)
    same = series and (series.channel_id, series.active) == (seen.channel_id, seen.active)
    return series if same else None


@transaction
async def begin(work: UnitOfWork, seen: Series, mistake: Mistake) -> DailyPuzzle | None:
    """Store the next puzzle. One whose posting failed gets a whole day anew."""
    if not (series := await _unchanged(work, seen)):
        return None
    closes_at = await _next_hour(work, series, work.now + _SHORTEST_DAY)
    latest = await daily.latest(work.tx, series.guild_id)
    if latest and not latest.solved:
        if latest.asked:
            return None
        await daily.change(work.tx, latest.id, closes_at=closes_at)
        return await daily.by_id(work.tx, latest.id)
    number = latest.number + 1 if latest else 1
    text = to_json(mistake)
    puzzle = DailyPuzzle(0, series.guild_id, number, text, work.now, closes_at)
    await daily.add(work.tx, puzzle, mistake.state.position.id)
    return puzzle


@transaction
async def note_asked(work: UnitOfWork, puzzle: DailyPuzzle) -> None:
    await daily.change(work.tx, puzzle.id, asked=True)


@transaction
async def rest(work: UnitOfWork, seen: Series, *, given_up: bool = False) -> None:
    """Wait until the open puzzle closes, or else until the next day's hour."""
    if not (series := await _unchanged(work, seen)):
        return
    pending = await _pending(work, series.guild_id)
    if pending and pending.asked and (pending.closes_at > work.now or not given_up):
        due: float | None = pending.closes_at
    else:
        due = await _next_hour(work, series, work.now) if series.active else None
    await _set_job(work, series, due, given_up=given_up and (series.active or bool(pending)))
