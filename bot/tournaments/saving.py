"""Saving a tournament, and setting its jobs."""

from dataclasses import replace

from bot.core import outbox
from bot.core.clock import time_after
from bot.core.people import Person
from bot.core.store import jobs
from bot.core.work import UnitOfWork
from bot.tournaments import pairings
from bot.tournaments.model import (
    POST_LEAGUE_JOB,
    POST_TOURNAMENT_JOB,
    League,
    News,
    NewsTopic,
    Stage,
    Tournament,
)
from bot.tournaments.rules import rounds
from bot.tournaments.rules.draws import Pairing, Period
from bot.tournaments.store import leagues, tournaments

TOURNAMENT_JOB = "tournament"
LEAGUE_JOB = "league"


def announce(tournament: Tournament, topic: NewsTopic, number: int = 0) -> None:
    tournament.outbox.add(News(topic, number))


def period_of(tournament: Tournament, pairing: Pairing | None) -> Period:
    """Give a pairing's period: its own, or else the round's."""
    timetable = tournament.timetable
    of_round = Period(timetable.round_began_at, timetable.round_seconds)
    return (pairing and pairing.period) or of_round


def deadline(work: UnitOfWork, tournament: Tournament, pairing: Pairing | None = None) -> float:
    """An outage puts it off; a vacation does not."""
    period = period_of(tournament, pairing)
    outages = work.core.uptime.pauses(tournament.guild_id, period.began_at, work.now)
    return time_after(period.began_at, period.seconds, outages)


def _note_deadlines(work: UnitOfWork, tournament: Tournament) -> bool:
    """Returns whether one that has been shown is put off."""
    timetable, put_off = tournament.timetable, False
    if not tournament.draw.format.has_bracket:
        shown, timetable.deadline = timetable.deadline, deadline(work, tournament)
        return 0 < shown != timetable.deadline
    for pairing in tournament.draw.unfinished:
        assert pairing.period
        shown, due = pairing.period.deadline, deadline(work, tournament, pairing)
        put_off |= 0 < shown != due
        period = replace(pairing.period, deadline=due)
        tournament.draw = tournament.draw.with_pairing(replace(pairing, period=period))
    timetable.deadline = max(map(tournament.deadline_of, tournament.draw.unfinished))
    return put_off


def next_batch_at(tournament: Tournament) -> float:
    """Matches link to the tournament's message, so they wait a little for it."""
    waiting = tournament.outbox.message_id is None
    return tournament.timetable.next_batch_at + outbox.WAIT_FOR_REPLY * waiting


def _next_due(work: UnitOfWork, tournament: Tournament) -> float | None:
    timetable = tournament.timetable
    if tournament.stage is Stage.OPEN:
        return (not timetable.reminded and timetable.remind_at) or timetable.starts_at
    if tournament.over and timetable.repeats:
        return work.now
    unfinished, batch_at = tournament.draw.unfinished, next_batch_at(tournament)
    if not unfinished:
        return None
    if tournament.stage is Stage.CANCELLED or rounds.to_open(tournament.draw):
        return batch_at
    return max(min(map(tournament.deadline_of, unfinished)), batch_at)


async def save(work: UnitOfWork, tournament: Tournament, *, show: bool = True) -> None:
    """Store it and set its jobs. To `show` it is to bring its message up to date."""
    subject = tournament.id, tournament.guild_id
    if put_off := tournament.stage is Stage.RUNNING and _note_deadlines(work, tournament):
        await pairings.update_occasions(work, tournament)
    await tournaments.save(work.tx, tournament)
    await jobs.schedule(work.tx, TOURNAMENT_JOB, *subject, _next_due(work, tournament))
    await save_outbox(work, tournament, outdated=show or put_off)
    if tournament.league_id and (put_off or show):
        await jobs.schedule(work.tx, LEAGUE_JOB, tournament.league_id, subject[1], work.now)


async def save_outbox(
    work: UnitOfWork, event: Tournament | League, *, outdated: bool, replying: bool = False
) -> None:
    """Store its outbox. If a command is `replying`, the job posts only if that reply is lost."""
    owed = event.outbox
    if outdated:
        owed.outdate()
        owed.given_up = False
    due = work.now + outbox.WAIT_FOR_REPLY * replying if owed.owes and not owed.given_up else None
    owner = POST_LEAGUE_JOB if isinstance(event, League) else POST_TOURNAMENT_JOB
    await outbox.save(work, owner, event.id, event.guild_id, owed, due)


async def redraw_for_new_name(work: UnitOfWork, guild_id: int, member: Person) -> None:
    for key in await tournaments.with_old_name(work.tx, guild_id, member):
        if tournament := await tournaments.by_id(work.tx, key, lock=True):
            await save_outbox(work, tournament, outdated=True)


async def redraw_all(work: UnitOfWork) -> None:
    """Bring the messages up to date after a restore, as they show what has been undone."""
    events: list[Tournament | League] = [*await tournaments.unfinished(work.tx)]
    for event in (*events, *await leagues.unclosed(work.tx)):
        if event.outbox.message_id and not event.outbox.given_up:
            await save_outbox(work, event, outdated=True)
