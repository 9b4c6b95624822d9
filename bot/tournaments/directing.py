"""What a director does to a tournament as a whole."""

from dataclasses import replace
from datetime import timedelta

from bot.core.people import tidy
from bot.core.places import Place
from bot.core.times import Start
from bot.core.work import UnitOfWork, transaction
from bot.errors import RefusedError
from bot.members.access import Official
from bot.members.model import Pace
from bot.members.store import servers
from bot.play import channels
from bot.tournaments import finding, pairings, plans, running, saving, starting
from bot.tournaments.finding import Reference
from bot.tournaments.model import League, Stage, Timetable, Tournament
from bot.tournaments.plans import TournamentPlan
from bot.tournaments.refusals import PlanRefusal, TournamentRefusal, VenueRefusal
from bot.tournaments.store import tournaments

MOST_AT_ONCE = 10
_FURTHEST = timedelta(days=365)


async def require_venue(work: UnitOfWork, place: Place) -> None:
    if place.parent_id:
        raise RefusedError(VenueRefusal.IN_A_THREAD)
    if place.why_no_thread:
        raise place.why_no_thread.refusal(VenueRefusal.NO_THREADS, VenueRefusal.THREADS_FORBIDDEN)
    await channels.require_allowed(work, place)


async def prepare(
    work: UnitOfWork, place: Place, name: str, pace: Pace | None, start: Start | None
) -> tuple[int, str, Pace]:
    """Check what a new tournament or league needs. Returns its server, name and pace."""
    assert place.guild_id
    await require_venue(work, place)
    if not (name := tidy(name)):
        raise RefusedError(PlanRefusal.EMPTY_NAME)
    if start and not 0 < start.at - work.now <= _FURTHEST.total_seconds():
        raise RefusedError(PlanRefusal.START_OUT_OF_RANGE, furthest=_FURTHEST)
    await work.tx.lock_server(place.guild_id)
    await servers.enrol(work.tx, place.guild_id)
    pace = pace or (await servers.settings(work.tx, place.guild_id)).pace
    # A deadline goes by the clocks, so there must be some.
    return place.guild_id, name, Pace.DAILY if pace is Pace.UNTIMED else pace


async def is_taken(work: UnitOfWork, guild_id: int, name: str) -> bool:
    key = await finding.key_of(work, guild_id, name)
    namesake = await tournaments.by_id(work.tx, key) if key else None
    return namesake is not None and not namesake.over


@transaction
async def create(work: UnitOfWork, place: Place, plan: TournamentPlan) -> Tournament:
    guild_id, name, pace = await prepare(work, place, plan.name, plan.pace, plan.start)
    usual = await servers.settings(work.tx, guild_id)
    conditions, draw = plans.settled(plan, pace, usual.match_variant)
    if await is_taken(work, guild_id, name):
        raise RefusedError(TournamentRefusal.NAME_TAKEN)
    if await tournaments.count_unfinished(work.tx, guild_id) >= MOST_AT_ONCE:
        raise RefusedError(TournamentRefusal.TOO_MANY, count=MOST_AT_ONCE)
    tournament = Tournament(0, guild_id, name, conditions, draw, Timetable(), place.channel_id)
    await starting.open_entries(work, tournament, plan.start, starting.EMPTY_WEEKS * plan.weekly)
    await saving.save_outbox(work, tournament, outdated=True, replying=True)
    return tournament


@transaction
async def start(work: UnitOfWork, reference: Reference) -> Tournament:
    tournament = await finding.find_unfinished(work, reference)
    if tournament.stage is not Stage.OPEN:
        raise RefusedError(TournamentRefusal.ALREADY_BEGUN)
    if len(tournament.entries) < 2:
        raise RefusedError(TournamentRefusal.TOO_FEW_PLAYERS, players=len(tournament.entries))
    await starting.begin(work, tournament)
    await saving.save(work, tournament)
    return tournament


@transaction
async def extend(
    work: UnitOfWork, reference: Reference, official: Official, seconds: float
) -> Tournament:
    tournament = await finding.find_unfinished(work, reference)
    if tournament.stage is Stage.OPEN:
        raise RefusedError(TournamentRefusal.NO_DEADLINE_YET)
    official.require_impartial(tournament.still_playing())
    for pairing in tournament.draw.unfinished:
        period = saving.period_of(tournament, pairing)
        plans.require_round(period.seconds + seconds)
        if pairing.period:
            longer = replace(period, seconds=period.seconds + seconds)
            tournament.draw = tournament.draw.with_pairing(replace(pairing, period=longer))
    tournament.timetable.round_seconds += seconds
    await saving.save(work, tournament)
    await pairings.redraw(work, tournament)
    return tournament


def require_may_cancel(tournament: Tournament, official: Official) -> None:
    if tournament.stage is not Stage.OPEN:
        official.require_to_rule(tournament.still_playing())


@transaction
async def cancel(work: UnitOfWork, reference: Reference, official: Official) -> Tournament:
    tournament = await finding.find_unfinished(work, reference)
    require_may_cancel(tournament, official)
    running.call_off(work, tournament)
    tournament.timetable.repeats = 0
    await saving.save(work, tournament)
    return tournament


async def change_channel(work: UnitOfWork, event: Tournament | League, place: Place) -> None:
    await require_venue(work, place)
    if event.channel_id != place.channel_id:
        event.channel_id, event.outbox.message_id = place.channel_id, None


@transaction
async def move(work: UnitOfWork, reference: Reference, place: Place) -> Tournament:
    """Move its message, and the matches that have no thread or have lost it, to that channel."""
    tournament = await finding.find_unfinished(work, reference)
    await change_channel(work, tournament, place)
    await pairings.reopen_threads(work, tournament)
    await saving.save(work, tournament)
    return tournament
