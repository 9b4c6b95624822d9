"""What members and directors do to a league."""

from dataclasses import dataclass, replace

from bot.core.clock import DAY
from bot.core.people import Asker, Person, tidy
from bot.core.places import Place
from bot.core.times import Start
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.language import folded
from bot.members import access
from bot.members.access import Official
from bot.members.model import Pace
from bot.members.store import players, servers
from bot.tournaments import directing, entering, pairings, running, saving, seasons
from bot.tournaments.finding import Listed, Reference
from bot.tournaments.model import Entrant, League, LeagueConditions, Member, Stage, Tournament
from bot.tournaments.refusals import LeagueRefusal
from bot.tournaments.rules.divisions import LARGEST
from bot.tournaments.rules.draws import Format
from bot.tournaments.rules.durations import allowed_round
from bot.tournaments.seasons import Overview
from bot.tournaments.store import leagues, tournaments

MOST_AT_ONCE = 5
MOST_MEMBERS = 128


@dataclass(frozen=True, slots=True)
class LeaguePlan:
    name: str
    length: int
    division_size: int
    movers: int
    days: int | None = None
    pace: Pace | None = None
    rated: bool = True
    start: Start | None = None
    ahead: bool = True
    variant: Variant | None = None


async def _key_of(work: UnitOfWork, guild_id: int, name: str) -> int | None:
    known = await leagues.names(work.tx, guild_id)
    for fold in (str.casefold, folded):  # Two names may differ by an accent alone.
        for key, (one, _channel) in known.items():
            if fold(one) == fold(tidy(name)):
                return key
    return None


async def _find(work: UnitOfWork, reference: Reference, *, lock: bool = True) -> League:
    given = reference.key
    key = given if isinstance(given, int) else await _key_of(work, reference.guild_id, given)
    league = await leagues.by_id(work.tx, key, lock=lock) if key else None
    if league is None or league.closed or league.guild_id != reference.guild_id:
        raise RefusedError(LeagueRefusal.UNKNOWN)
    return league


@query
async def read(work: UnitOfWork, reference: Reference) -> Overview:
    return await seasons.overview(work, await _find(work, reference, lock=False))


async def read_for(core: Core, asker: Asker, reference: Reference) -> Overview:
    """Read it for a member. One that they may not see is as good as none."""
    overview = await read(core, reference)
    if not await access.may_follow(asker, overview.league):
        raise RefusedError(LeagueRefusal.UNKNOWN)
    return overview


@query
async def names(
    work: UnitOfWork, guild_id: int, typed: str, limit: int, listed: Listed = lambda _: True
) -> list[str]:
    found = await leagues.names(work.tx, guild_id)
    known = [name for name, channel_id in found.values() if listed(channel_id)]
    return [name for name in known if folded(tidy(typed)) in folded(name)][:limit]


@transaction
async def create(work: UnitOfWork, place: Place, plan: LeaguePlan) -> Overview:
    guild_id, name, pace = await directing.prepare(work, place, plan.name, plan.pace, plan.start)
    if await _key_of(work, guild_id, name):
        raise RefusedError(LeagueRefusal.NAME_TAKEN)
    if len(await leagues.names(work.tx, guild_id)) >= MOST_AT_ONCE:
        raise RefusedError(LeagueRefusal.TOO_MANY, count=MOST_AT_ONCE)
    if 2 * plan.movers > plan.division_size:
        raise RefusedError(LeagueRefusal.TOO_MANY_MOVERS)
    # Even live matches need days for everyone to arrange them.
    slow_pace = Pace.DAILY if pace is Pace.LIVE else pace
    settings = await servers.settings(work.tx, guild_id)
    variant = plan.variant or settings.match_variant
    rules = variant.rules(plan.length)
    usual = allowed_round(Format.ROUND_ROBIN, slow_pace, rules, plan.division_size)
    seconds = plan.days * DAY if plan.days else usual
    zone = plan.start.zone if plan.start else settings.time_zone
    starts_at = plan.start.at if plan.start else None
    conditions = LeagueConditions(
        plan.length,
        pace,
        plan.rated,
        plan.division_size,
        plan.movers,
        seconds,
        plan.ahead,
        zone=zone,
        variant=variant,
    )
    league = League(0, guild_id, name, conditions, place.channel_id, starts_at)
    await leagues.add(work.tx, league, work.now)
    await seasons.save(work, league, show=False)
    await saving.save_outbox(work, league, outdated=True, replying=True)
    return await seasons.overview(work, league)


@transaction
async def start(work: UnitOfWork, reference: Reference) -> League:
    """The first season, or the next ahead of its time."""
    league = await _find(work, reference)
    if league.playing:
        raise RefusedError(LeagueRefusal.SEASON_IN_PLAY, season=league.season)
    upcoming = await seasons.overview(work, league)
    if len(upcoming.members) < 2:
        raise RefusedError(LeagueRefusal.TOO_FEW_PLAYERS, players=len(upcoming.members))
    await seasons.begin(work, upcoming)
    await seasons.save(work, league)
    return league


async def _newcomer(work: UnitOfWork, league: League, person: Person) -> Member:
    if member := league.member(person.user_id):
        if member not in seasons.dropped(league, await _divisions(work, league)):
            raise RefusedError(LeagueRefusal.ALREADY_IN, user_id=person.user_id)
        league.members.remove(member)
    player = await players.enrol(work.tx, person.user_id)
    return Member(player.id, person.user_id, person.name)


def _member(league: League, user_id: int) -> Member:
    if (member := league.member(user_id)) is None:
        raise RefusedError(LeagueRefusal.NOT_IN, user_id=user_id)
    return member


def _place(league: League, member: Member, division: int | None) -> None:
    others = [one for one in league.members if one is not member]
    if division and sum(one.placed == division for one in others) >= LARGEST:
        raise RefusedError(LeagueRefusal.DIVISION_FULL, count=LARGEST)
    member.placed = division


@transaction
async def enrol(
    work: UnitOfWork, reference: Reference, person: Person, division: int | None = None
) -> League:
    """Enrol a player from the next season."""
    league = await _find(work, reference)
    member = await _newcomer(work, league, person)
    if len(league.members) >= MOST_MEMBERS:
        raise RefusedError(LeagueRefusal.FULL, count=MOST_MEMBERS)
    _place(league, member, division)
    league.members.append(member)
    await seasons.save(work, league)
    return league


@transaction
async def place(work: UnitOfWork, reference: Reference, user_id: int, division: int) -> League:
    league = await _find(work, reference)
    _place(league, _member(league, user_id), division)
    await seasons.save(work, league)
    return league


async def _divisions(work: UnitOfWork, league: League) -> list[Tournament]:
    return await tournaments.of_season(work.tx, league.id, league.season, lock=True)


async def _playing_in(work: UnitOfWork, league: League, member: Member) -> Tournament | None:
    division = (await _divisions(work, league))[member.division - 1] if member.division else None
    return division if division and division.stage is Stage.RUNNING else None


@transaction
async def leave(
    work: UnitOfWork,
    reference: Reference,
    user_id: int,
    *,
    begun_too: bool,
    by: Official | None = None,
) -> League | None:
    """Let a member leave. None if they are playing and have not agreed to forfeit."""
    league = await _find(work, reference)
    member = _member(league, user_id)
    division = await _playing_in(work, league, member)
    # Whoever has played all their matches keeps the place that those earned.
    if division and member.seed and any(member.seed in p.seeds for p in division.draw.unfinished):
        if not begun_too:
            return None
        await entering.take_out(work, division, member.seed, by)
        await saving.save(work, division)
    league.members.remove(member)
    await seasons.save(work, league)
    return league


@transaction
async def substitute(
    work: UnitOfWork, reference: Reference, official: Official, user_id: int, person: Person
) -> League:
    """The newcomer takes the member's place and results, and plays what is unfinished afresh."""
    league = await _find(work, reference)
    old, new = _member(league, user_id), await _newcomer(work, league, person)
    league.members[league.members.index(old)] = replace(
        old, player_id=new.player_id, user_id=new.user_id, name=new.name
    )
    if division := await _playing_in(work, league, old):
        assert old.seed
        official.require_impartial({old.user_id, new.user_id, *division.still_playing(old.seed)})
        await _take_over(work, division, old.seed, Entrant(new.player_id, new.user_id, new.name))
    await seasons.save(work, league)
    return league


async def _take_over(work: UnitOfWork, division: Tournament, seed: int, entry: Entrant) -> None:
    if any(one.player_id == entry.player_id for one in division.entries):
        raise RefusedError(LeagueRefusal.NEWCOMER_HAS_PLAYED)
    draw = division.draw
    unfinished = [one for one in draw.of_player(seed) if not one.done]
    await pairings.void(work, unfinished)
    draw = replace(draw, withdrawn=draw.withdrawn - {seed})
    for pairing in draw.of_player(seed):
        # The newcomer is not to be dropped for the matches that the other missed.
        kept = replace(pairing, absent=pairing.absent - {seed})
        draw = draw.with_pairing(kept if pairing.done else pairing.afresh())
    division.draw, division.entries[seed - 1] = draw, entry
    # The voided matches post too, so they count towards the batch.
    crowded = 2 * len(unfinished) > pairings.BATCH
    division.timetable.next_batch_at = work.now + pairings.BATCH_GAP * crowded
    await tournaments.save_entries(work.tx, division)
    await saving.save(work, division)


async def move(core: Core, reference: Reference, to: Place) -> League:
    """A season can have a thousand matches, so it takes a transaction for each division."""
    league, division_ids = await _change_channel(core, reference, to)
    ahead = 0
    for division_id in division_ids:
        ahead += await _reopen_threads(core, division_id, ahead)
    return league


@transaction
async def _reopen_threads(work: UnitOfWork, division_id: int, ahead: int) -> int:
    division = await tournaments.by_id(work.tx, division_id, lock=True)
    return await pairings.reopen_threads(work, division, ahead) if division else 0


@transaction
async def _change_channel(
    work: UnitOfWork, reference: Reference, to: Place
) -> tuple[League, list[int]]:
    league = await _find(work, reference)
    await directing.change_channel(work, league, to)
    unfinished = [division for division in await _divisions(work, league) if not division.over]
    for division in unfinished:
        await directing.change_channel(work, division, to)
        await saving.save(work, division)
    await seasons.save(work, league)
    return league, [division.id for division in unfinished]


@transaction
async def close(work: UnitOfWork, reference: Reference, official: Official) -> League:
    """A season in play is cancelled. Past tables and titles stay."""
    league = await _find(work, reference)
    unfinished = [division for division in await _divisions(work, league) if not division.over]
    for turn, division in enumerate(unfinished):
        official.require_impartial(division.still_playing())
        running.call_off(work, division)
        division.timetable.next_batch_at += turn * pairings.BATCH_GAP
        await saving.save(work, division)
    league.closed, league.playing, league.next_season_at, league.members = True, False, None, []
    await seasons.save(work, league)
    return league
