"""A league's seasons, each a round robin for every division."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, comb

from bot.core.clock import DAY
from bot.core.store import jobs
from bot.core.work import UnitOfWork, query, transaction
from bot.tournaments import running, saving, starting
from bot.tournaments.model import (
    Conditions,
    Entrant,
    League,
    Member,
    News,
    NewsTopic,
    Timetable,
    Tournament,
)
from bot.tournaments.pairings import BATCH, BATCH_GAP
from bot.tournaments.rules.divisions import LARGEST, line_up
from bot.tournaments.rules.draws import Draw, Format
from bot.tournaments.rules.tiebreaks import table
from bot.tournaments.store import leagues, tournaments

BREAK = DAY
"""Between a season's deadline and the next season, for corrections and newcomers."""


@dataclass(frozen=True, slots=True)
class Overview:
    league: League
    divisions: list[Tournament]
    """Of the latest season, marked with who goes up, down and out as the tables stand."""
    members: list[Member]
    """Without the dropped."""
    line_up: list[list[Member]]
    """Of the next, as the tables stand."""


def dropped(league: League, divisions: Sequence[Tournament]) -> list[Member]:
    """List those who stayed away. They stay until next season, as a correction can clear them.

    One with no division has joined again since, and one who is placed is wanted by a director.
    """
    gone = {one.entry(seed).player_id for one in divisions for seed in one.draw.gone}
    return [m for m in league.members if m.player_id in gone and m.division and not m.placed]


async def overview(work: UnitOfWork, league: League) -> Overview:
    divisions = await tournaments.of_season(work.tx, league.id, league.season)
    return await _overview(work, league, divisions)


async def _overview(work: UnitOfWork, league: League, divisions: list[Tournament]) -> Overview:
    out = dropped(league, divisions)
    members = {one.player_id: one for one in league.members if one not in out}
    holders = {(one.division, one.seed): key for key, one in members.items()}
    tables = [
        [holders.get((number, line.seed)) for line in table(division.draw)]
        for number, division in enumerate(divisions, 1)
    ]
    newcomers = [one.player_id for one in league.members if one.division is None]
    lined_up = line_up(
        tables,
        await running.by_rating(work, league.guild_id, newcomers, league.conditions.variant),
        {one.player_id: one.placed for one in league.members if one.placed},
        league.conditions.division_size,
        league.conditions.movers,
    )
    next_season = [[members[key] for key in keys] for keys in lined_up]
    bound_for = {key: number for number, keys in enumerate(lined_up, 1) for key in keys}
    marked = []
    for number, (division, keys) in enumerate(zip(divisions, tables, strict=True), 1):
        ends = (bound_for.get(key or 0, number) for key in keys)
        draw = replace(
            division.draw,
            moves=tuple((end < number) - (end > number) for end in ends),
            dropped=frozenset(one.seed for one in out if one.seed and one.division == number),
        )
        marked.append(replace(division, draw=draw))
    return Overview(league, marked, list(members.values()), next_season)


@query
async def stored(work: UnitOfWork, league_id: int) -> Overview | None:
    league = await leagues.by_id(work.tx, league_id)
    return await overview(work, league) if league else None


async def save(work: UnitOfWork, league: League, *, show: bool = True) -> None:
    """Store a league. While a season is played, it is a division that sets the league's job."""
    await leagues.save(work.tx, league)
    subject = league.id, league.guild_id
    if not league.playing:
        await jobs.schedule(work.tx, saving.LEAGUE_JOB, *subject, league.next_season_at)
    changed = await _mark_tables(work, league)
    await saving.save_outbox(work, league, outdated=show or changed)


async def _mark_tables(work: UnitOfWork, league: League) -> bool:
    """Redraw the tables whose marks have changed, and tell the dropped. Returns whether any had."""
    shown = await tournaments.of_season(work.tx, league.id, league.season)
    marked = (await _overview(work, league, shown)).divisions if shown else []
    changed = [now for was, now in zip(shown, marked, strict=True) if was.draw != now.draw]
    for now in changed:
        if division := await tournaments.by_id(work.tx, now.id, lock=True):
            if seeds := sorted(now.draw.dropped - division.draw.dropped):
                told = tuple(division.entry(seed).player_id for seed in seeds)
                division.outbox.add(News(NewsTopic.DROPPED, players=told))
            division.draw = replace(division.draw, moves=now.draw.moves, dropped=now.draw.dropped)
            await tournaments.save(work.tx, division)
            await saving.save_outbox(work, division, outdated=True)
    return bool(changed)


async def begin(work: UnitOfWork, upcoming: Overview) -> None:
    """The next season. The caller saves the league."""
    league, lined_up = upcoming.league, upcoming.line_up
    league.members = upcoming.members
    league.season, league.playing = league.season + 1, True
    league.next_season_at = work.now + league.conditions.season_seconds + BREAK
    league.outbox.add(News(NewsTopic.SEASON, league.season))
    # Unless all their matches and tables fit into one batch, the divisions open in turn.
    sizes = [comb(len(members), 2) for members in lined_up]
    gap = BATCH_GAP * (sum(sizes) + len(sizes) > BATCH)
    opens_at = work.now + gap
    for number, (members, size) in enumerate(zip(lined_up, sizes, strict=True), 1):
        await _begin_division(work, league, number, members, opens_at)
        opens_at += gap * ceil(size / BATCH)


async def _begin_division(
    work: UnitOfWork, league: League, number: int, members: list[Member], opens_at: float
) -> None:
    conditions = league.conditions
    division = Tournament(
        id=0,
        guild_id=league.guild_id,
        name=league.name,
        conditions=Conditions(
            conditions.length,
            conditions.pace,
            conditions.rated,
            LARGEST,
            conditions.season_seconds,
            number,
            conditions.ahead,
            variant=conditions.variant,
        ),
        draw=Draw(Format.ROUND_ROBIN),
        timetable=Timetable(),
        channel_id=league.channel_id,
        entries=[Entrant(one.player_id, one.user_id, one.name) for one in members],
        league_id=league.id,
        season=league.season,
    )
    await tournaments.add(work.tx, division)
    await starting.begin(work, division)
    division.timetable.round_began_at = division.timetable.next_batch_at = opens_at
    await saving.save(work, division)
    for member in members:
        member.division, member.seed, member.placed = number, division.seed_of(member.user_id), None


@transaction
async def do_what_is_due(work: UnitOfWork, league_id: int) -> None:
    """End a season whose divisions are over, begin the next when it is due, and mark the tables."""
    league = await leagues.by_id(work.tx, league_id, lock=True)
    if league is None or league.closed:
        return
    before = league.playing, league.next_season_at
    if league.playing:
        divisions = await tournaments.of_season(work.tx, league.id, league.season)
        deadlines = [one.timetable.deadline for one in divisions if not one.over]
        ends_by = max(deadlines, default=work.now)
        league.next_season_at = max(league.next_season_at or 0, ends_by + BREAK)
        if not deadlines:
            league.playing = False
            league.outbox.add(News(NewsTopic.END, league.season))
    elif league.next_season_at is not None and league.next_season_at <= work.now:
        upcoming = await overview(work, league)
        if len(upcoming.members) < 2:
            league.next_season_at = None
            league.outbox.add(News(NewsTopic.TOO_FEW))
        else:
            await begin(work, upcoming)
    await save(work, league, show=before != (league.playing, league.next_season_at))
