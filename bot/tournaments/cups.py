"""A cup among friends: a small, unrated knockout that any member can open and direct."""

from bot.core.clock import DAY, HOUR
from bot.core.people import Person
from bot.core.places import Place
from bot.core.times import Start
from bot.core.work import UnitOfWork, query, transaction
from bot.errors import RefusedError
from bot.members.model import Pace
from bot.members.store import players, servers
from bot.tournaments import directing, finding, plans, saving, starting
from bot.tournaments.finding import Reference
from bot.tournaments.model import Entrant, Timetable, Tournament
from bot.tournaments.refusals import CupRefusal
from bot.tournaments.rules.draws import Format
from bot.tournaments.store import tournaments

MOST_PLAYERS = 8
MOST_AT_ONCE = 5


@transaction
async def open_cup(
    work: UnitOfWork, place: Place, organiser: Person, name: str, pace: Pace
) -> Tournament:
    """Open it with its organiser entered. It has a start, so that a forgotten one ends."""
    guild_id, name, pace = await directing.prepare(work, place, name, pace, None)
    usual = await servers.settings(work.tx, guild_id)
    if not usual.cups:
        raise RefusedError(CupRefusal.OFF)
    player = await players.enrol(work.tx, organiser.user_id)
    organisers = await tournaments.organisers(work.tx, guild_id)
    if player.id in organisers:
        raise RefusedError(CupRefusal.ONE_AT_A_TIME)
    if len(organisers) >= MOST_AT_ONCE:
        raise RefusedError(CupRefusal.TOO_MANY, count=MOST_AT_ONCE)
    name = await _free_name(work, guild_id, name)
    plan = plans.TournamentPlan(name, Format.KNOCKOUT, 1, rated=False, limit=MOST_PLAYERS)
    conditions, draw = plans.settled(plan, pace, usual.match_variant)
    cup = Tournament(0, guild_id, name, conditions, draw, Timetable(), place.channel_id)
    cup.organiser_id, cup.entries = (
        player.id,
        [Entrant(player.id, organiser.user_id, organiser.name)],
    )
    start = Start(work.now + (HOUR if pace is Pace.LIVE else 2 * DAY), usual.time_zone)
    await starting.open_entries(work, cup, start, 0)
    await tournaments.save_entries(work.tx, cup)
    await saving.save_outbox(work, cup, outdated=True, replying=True)
    return cup


async def _free_name(work: UnitOfWork, guild_id: int, wanted: str) -> str:
    name, number = wanted, 1
    while await directing.is_taken(work, guild_id, name):
        number += 1
        name = f"{wanted} {number}"
    return name


@query
async def is_organiser(work: UnitOfWork, reference: Reference, user_id: int) -> bool:
    try:
        found = await finding.find(work, reference, lock=False)
    except RefusedError:
        return False
    player = await players.find(work.tx, user_id)
    return player is not None and player.id == found.organiser_id
