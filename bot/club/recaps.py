"""The weekly recap: when it is due, and what it tells."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.analysis.report import Report
from bot.club import audiences
from bot.club.audiences import SERVERS
from bot.club.model import Club, Meeting
from bot.club.store import clubs, meetings
from bot.club.week import Week
from bot.core.clock import DAY, HOUR
from bot.core.store import jobs
from bot.core.times import next_hour
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.members.store import servers
from bot.ratings import leaderboard
from bot.ratings.leaderboard import Page, Ranking
from bot.study import reports
from bot.time_limits import in_thread

RECAP_JOB = "recap"
_HOUR = 9
_TOP = 5
_REPORTS_READ = 30


@dataclass(frozen=True, slots=True)
class Recap:
    week: Week
    table: Page
    swung: tuple[tuple[str, str], Report] | None
    """The names and the report of the match in which one turn changed most."""
    latest_match: int | None


def monday_after(time: float, zone: str) -> float:
    while datetime.fromtimestamp(time := next_hour(_HOUR, zone, time), ZoneInfo(zone)).weekday():
        pass
    return time


@query
async def club(work: UnitOfWork, guild_id: int) -> Club:
    return await clubs.of(work.tx, guild_id)


@transaction
async def choose_channel(work: UnitOfWork, guild_id: int, channel_id: int | None) -> None:
    await work.tx.lock_server(guild_id)
    await servers.enrol(work.tx, guild_id)
    found = await clubs.of(work.tx, guild_id)
    zone = (await servers.settings(work.tx, guild_id)).time_zone
    found.recap_channel = channel_id
    found.recap_due = channel_id and (found.recap_due or monday_after(work.now, zone))
    await _save(work, found)


async def _save(work: UnitOfWork, found: Club) -> None:
    await clubs.save(work.tx, found)
    await jobs.schedule(work.tx, RECAP_JOB, found.guild_id, found.guild_id, found.recap_due)


@transaction
async def move_on(work: UnitOfWork, guild_id: int, due: float) -> bool:
    """Take the recap that is due off the list, before it is sent. Returns whether it was on it.

    So a crash can lose one, but none comes twice.
    """
    await work.tx.lock_server(guild_id)
    found = await clubs.of(work.tx, guild_id)
    if found.recap_due != due:
        return False
    zone = (await servers.settings(work.tx, guild_id)).time_zone
    # A change of zone must not bring this week's Monday round again.
    found.recap_due = monday_after(max(work.now, due + 2 * DAY), zone)
    await _save(work, found)
    return True


@transaction
async def put_back(work: UnitOfWork, guild_id: int, due: float) -> None:
    """Try a recap again in an hour, as Discord did not take it. After a day it is dropped."""
    await work.tx.lock_server(guild_id)
    found = await clubs.of(work.tx, guild_id)
    if found.recap_channel and work.now < due + DAY:
        found.recap_due = due
        await clubs.save(work.tx, found)
        await jobs.schedule(work.tx, RECAP_JOB, guild_id, guild_id, work.now + HOUR)


async def gather(core: Core, guild_id: int, channel_id: int, end: float) -> Recap | None:
    """Sum up the week before `end`, for those who see the channel. None if there was no match."""
    layout, start = await SERVERS.one(core).layout(guild_id), end - 7 * DAY
    if not (layout and (readers := layout.channels.get(channel_id))):
        return None
    played = await _played(core, guild_id, start, end)
    sides = await audiences.shown(core, guild_id, layout, readers, played)
    while await audiences.ask_about_threads(core, guild_id):
        sides = await audiences.shown(core, guild_id, layout, readers, played)
    if not sides:
        return None
    table = await leaderboard.page(
        core, guild_id, 0, Ranking.RATING, False, 1, since=start, length=_TOP
    )
    match_ids = [side.match_id for side in sides if side.won and side.match_id]
    analysed = [await reports.kept(core, key) for key in match_ids[-_REPORTS_READ:]]
    swings = {one.report.swing.size: one for one in analysed if one and one.report.swing}
    most = swings[max(swings)] if swings else None
    swung = (most.names, most.report) if most else None
    return Recap(
        await in_thread(Week.of, sides), table, swung, match_ids[-1] if match_ids else None
    )


@query
async def _played(work: UnitOfWork, guild_id: int, start: float, end: float) -> list[Meeting]:
    return await meetings.between(work.tx, guild_id, SERVERS.one(work.core).bot_id, start, end)
