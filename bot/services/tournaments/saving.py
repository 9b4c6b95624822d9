"""Saving a tournament, and setting its jobs."""

from bot.competition.clocks import time_after
from bot.model.outbox import News, Owner, Topic
from bot.model.tournaments import League, Stage, Tournament
from bot.services import outbox
from bot.services.core import UnitOfWork
from bot.services.tournaments import pairings
from bot.storage import jobs
from bot.storage.tournaments import tournaments

TOURNAMENT_JOB = "tournament"
LEAGUE_JOB = "league"


def announce(tournament: Tournament, topic: Topic, number: int = 0) -> None:
    tournament.outbox.add(News(topic, number))


def deadline(work: UnitOfWork, tournament: Tournament) -> float:
    """The round's. An outage puts it off; a vacation does not."""
    began = tournament.timetable.round_began_at
    outages = work.core.uptime.pauses(tournament.guild_id, began, work.now)
    return time_after(began, tournament.timetable.round_seconds, outages)


def next_batch_at(tournament: Tournament) -> float:
    """Matches link to the tournament's message, so they wait a little for it."""
    waiting = tournament.outbox.message_id is None
    return tournament.timetable.next_batch_at + outbox.WAIT_FOR_REPLY * waiting


def _next_due(tournament: Tournament) -> float | None:
    if tournament.stage is Stage.OPEN:
        return tournament.timetable.starts_at
    unfinished, batch_at = tournament.draw.unfinished, next_batch_at(tournament)
    if not unfinished:
        return None
    if tournament.stage is Stage.CANCELLED or any(one.match_id is None for one in unfinished):
        return batch_at
    return max(tournament.timetable.deadline, batch_at)


async def save(work: UnitOfWork, tournament: Tournament, *, show: bool = True) -> None:
    """Store it and set its jobs. To `show` it is to bring its message up to date."""
    timetable, subject = tournament.timetable, (tournament.id, tournament.guild_id)
    shown = timetable.deadline
    if tournament.stage is Stage.RUNNING:
        timetable.deadline = deadline(work, tournament)
    if put_off := 0 < shown != timetable.deadline:
        await pairings.update_occasions(work, tournament)
    await tournaments.save(work.tx, tournament)
    await jobs.schedule(work.tx, TOURNAMENT_JOB, *subject, _next_due(tournament))
    await save_outbox(work, tournament, outdated=show or put_off)
    if tournament.league_id and (put_off or (show and tournament.over)):
        await jobs.schedule(work.tx, LEAGUE_JOB, tournament.league_id, subject[1], work.now)


async def save_outbox(
    work: UnitOfWork, event: Tournament | League, *, outdated: bool, replying: bool = False
) -> None:
    """If a command is `replying` with the message, the job posts it only if that reply is lost."""
    owed = event.outbox
    if outdated:
        owed.outdate()
        owed.given_up = False
    due = work.now + outbox.WAIT_FOR_REPLY * replying if owed.owes and not owed.given_up else None
    owner = Owner.LEAGUE if isinstance(event, League) else Owner.TOURNAMENT
    await outbox.save(work, owner, event.id, event.guild_id, owed, due)
