"""A tournament before its first match: the entries open, a reminder, check-in and the draw."""

from dataclasses import replace

from bot.core.clock import MINUTE, counted
from bot.core.times import Start, next_week
from bot.core.work import UnitOfWork
from bot.tournaments import running, saving
from bot.tournaments.model import News, NewsTopic, Timetable, Tournament
from bot.tournaments.rules.draws import Draw, seeded
from bot.tournaments.saving import announce
from bot.tournaments.store import tournaments

CHECK_IN = 15 * MINUTE
"""Before the start. At short notice it is half the time that there is."""
CALLED_AT_ONCE = 64
"""As many mentions as fit into a message."""
EMPTY_WEEKS = 3
"""A weekly tournament stops after so many in a row that had no winner."""


async def open_entries(
    work: UnitOfWork, tournament: Tournament, start: Start | None, repeats: int
) -> None:
    if start:
        remind_at = start.at - min(CHECK_IN, (start.at - work.now) / 2)
        tournament.timetable = Timetable(
            start.at, zone=start.zone, remind_at=remind_at, repeats=repeats
        )
    await tournaments.add(work.tx, tournament)
    await saving.save(work, tournament, show=False)


async def repeat(work: UnitOfWork, last: Tournament) -> None:
    """Open next week's. The caller saves the last."""
    timetable = last.timetable
    assert timetable.starts_at
    repeats = EMPTY_WEEKS if last.champion_id else timetable.repeats - 1
    timetable.repeats = 0
    if not repeats:
        announce(last, NewsTopic.NO_REPEAT)
        return
    draw = Draw(last.draw.format, in_turn=last.draw.in_turn, consolation=last.draw.consolation)
    new = Tournament(
        0, last.guild_id, last.name, last.conditions, draw, Timetable(), last.channel_id
    )
    start = next_week(Start(timetable.starts_at, timetable.zone), work.now)
    await open_entries(work, new, start, repeats)
    # It waits as if for a reply, and so comes below the news of this week's winner.
    await saving.save_outbox(work, new, outdated=True, replying=True)


async def catch_up(work: UnitOfWork, tournament: Tournament) -> bool:
    """Do what is due for an open tournament. Returns whether anything was."""
    timetable = tournament.timetable
    if timetable.starts_at and timetable.starts_at <= work.now:
        _leave_out_the_absent(work, tournament)
        if len(tournament.entries) < 2:
            running.call_off(work, tournament)
            announce(tournament, NewsTopic.TOO_FEW)
        else:
            await begin(work, tournament)
        return True
    if timetable.remind_at and timetable.remind_at <= work.now and not timetable.reminded:
        timetable.reminded = True
        called = len(tournament.entries) if tournament.is_evening else 0
        for first in range(0, max(called, 1), CALLED_AT_ONCE):
            announce(tournament, NewsTopic.REMINDER, first)
        return True
    return False


def _leave_out_the_absent(work: UnitOfWork, tournament: Tournament) -> None:
    """Leave out the absent, unless they had no fair chance or no tournament would be left."""
    opened, closed = tournament.timetable.remind_at or 0, tournament.timetable.starts_at or 0
    outages = work.core.uptime.pauses(tournament.guild_id, opened, work.now)
    told = News(NewsTopic.REMINDER) not in tournament.outbox.notices
    fair = told and counted(opened, closed, outages) >= (closed - opened) / 2
    present = [entry for entry in tournament.entries if entry.checked_in]
    if fair and 2 <= len(present) < len(tournament.entries):
        absent = tuple(entry.player_id for entry in tournament.entries if not entry.checked_in)
        for first in range(0, len(absent), CALLED_AT_ONCE):
            called = absent[first : first + CALLED_AT_ONCE]
            tournament.outbox.add(News(NewsTopic.LEFT_OUT, len(absent), called))
        tournament.entries = present


async def begin(work: UnitOfWork, tournament: Tournament) -> None:
    """Seed it and draw its first round. The caller saves it."""
    entries = {entry.player_id: entry for entry in tournament.entries}
    fixed = {key: entry.fixed_seed for key, entry in entries.items() if entry.fixed_seed}
    variant = tournament.conditions.variant
    order = seeded(await running.by_rating(work, tournament.guild_id, entries, variant), fixed)
    tournament.entries = [entries[player_id] for player_id in order]
    await tournaments.save_entries(work.tx, tournament)
    tournament.draw = replace(tournament.draw, size=len(order))
    running.advance(work, tournament)
