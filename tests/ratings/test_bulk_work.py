"""Replaying ratings and erasing go in short steps, and nobody sees them half done."""

import asyncio
import random
from collections import Counter, defaultdict

import pytest

from bot.app import create_bot
from bot.commands import audit
from bot.core.clock import DAY, HOUR, MINUTE
from bot.core.database.schema import migrate
from bot.core.people import Person
from bot.core.runner import TryLaterError
from bot.core.work import transaction
from bot.engine.rules import Variant
from bot.formats.sheets.sheet import SheetResult, Who
from bot.imports import importing
from bot.imports.plan import ImportPlan
from bot.members import servers
from bot.play.model.matches import Ending
from bot.play.store import matches
from bot.privacy import own_data
from bot.ratings import leaderboard, profiles, ratings, results
from bot.ratings.formula import Rating, rate
from bot.ratings.leaderboard import Ranking
from bot.ratings.store import editions, standings
from bot.ratings.store import results as stored_results
from bot.settings import Settings
from tests.hosting import execute
from tests.imports.history import fill, replay

GUILD = 77


@pytest.fixture
async def core(database_url):
    """It runs no jobs, so a test takes each step itself."""
    bot = create_bot(Settings(_env_file=None, database_url=database_url, analysis_workers=0))
    await migrate(bot.core.database)
    yield bot.core
    await bot.close()


@pytest.fixture(autouse=True)
def _short_steps(monkeypatch):
    monkeypatch.setattr(ratings, "RESULTS_A_STEP", 11)
    monkeypatch.setattr(ratings, "HISTORY_A_STEP", 30)
    monkeypatch.setattr(standings, "ROWS_A_STEP", 10)
    monkeypatch.setattr("bot.members.store.servers.ROWS_A_STEP", 10)
    monkeypatch.setattr(own_data, "_NAMES_A_STEP", 3)


@transaction
async def rule(work, match_id, winner):
    stored = await matches.by_id(work.tx, match_id, lock=True)
    await results.correct(work, stored, winner, Ending.VOID if winner is None else Ending.AWARDED)
    await matches.save(work.tx, stored, work.now)


def expected(played):
    table, tally = defaultdict(Rating), Counter()
    for winner, loser in played:
        table[winner], table[loser] = rate(table[winner], table[loser], 3)
        tally.update([(winner, True), (loser, False)])
    return {
        f"P{user}": (round(rating.value, 6), tally[user, True], tally[user, False])
        for user, rating in table.items()
    }


async def seen(core, guild_id=GUILD):
    """The leaderboard, which each profile must agree with."""
    page = await leaderboard.page(core, guild_id, 0, Ranking.RATING, False, 1)
    for _, line in page.places:
        history = (await profiles.of(core, guild_id, int(line.name[1:]), 0)).results
        assert (history[-1].rating_after, profiles.record_of(history)) == (
            line.score,
            (line.wins, line.losses),
        )
    return {one.name: (round(one.score, 6), one.wins, one.losses) for _, one in page.places}


async def faults(core):
    return await core.database.read(audit.rating_faults)


@pytest.mark.both_databases
async def test_all_see_the_old_ratings_until_all_see_the_new(core):
    played = await fill(core, GUILD, players=6, finished=30)
    for first in list(played)[:2]:  # Each edition has its turn.
        old, steps = expected(played.values()), 0
        await rule(core, first, None)
        del played[first]
        while await ratings.replay_some(core, GUILD):
            steps += 1
            assert await seen(core) == old
        assert steps > 5
        assert await seen(core) == expected(played.values()) != old


@pytest.mark.both_databases
async def test_a_ruling_on_a_recent_match_counts_at_once(core):
    played = await fill(core, GUILD, players=6, finished=30)
    *_, voided, turned, _ = played
    del played[voided]
    played[turned].reverse()
    await rule(core, voided, None)
    await rule(core, turned, 1)
    assert await seen(core) == expected(played.values())
    assert not await ratings.replay_some(core, GUILD)
    await rule(core, first := min(played), None)  # The spare edition has heard of neither.
    del played[first]
    await replay(core, GUILD)
    assert await seen(core) == expected(played.values())


@pytest.mark.both_databases
async def test_a_small_import_counts_at_once_as_a_whole_replay_would_count_it(core, monkeypatch):
    monkeypatch.setattr(ratings, "RESULTS_A_STEP", 100)
    await fill(core, GUILD, players=6, finished=30)
    before, people = await seen(core), [Person(user, f"P{user}") for user in range(1, 5)]
    first, second, third, fourth = (Who(one.name, one.user_id) for one in people)
    rows = [(1, first, second), (15, third, first), (7, second, fourth)]
    made = ImportPlan(
        Variant.BACKGAMMON,
        results=[(SheetResult(core.clock() - days * DAY, *pair, 5), 0) for days, *pair in rows],
        names={str(one.user_id): (str(one.user_id), one) for one in people},
    )
    await importing.store(core, GUILD, "club.csv", made, None)
    at_once = await seen(core)
    assert await faults(core) == []
    await ratings.begin_replay(core, GUILD)
    await replay(core, GUILD)
    assert await seen(core) == at_once != before


async def test_a_recent_ruling_among_long_histories_is_left_to_the_job(core, monkeypatch):
    monkeypatch.setattr(ratings, "HISTORY_AT_ONCE", 10)
    played = await fill(core, GUILD, players=3, finished=30)
    await rule(core, last := max(played), None)
    assert await seen(core) == expected(played.values())
    del played[last]
    await replay(core, GUILD)
    assert await seen(core) == expected(played.values())


@pytest.mark.both_databases
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.long
async def test_rulings_at_any_point_of_a_replay_with_two_at_work_on_it(core, seed):
    played, chance = await fill(core, GUILD, players=8, finished=40), random.Random(seed)
    for match_id in chance.sample(list(played), 8):
        if winner := chance.choice([None, 1]):
            played[match_id].reverse()
        else:
            del played[match_id]
        await rule(core, match_id, winner)
        steps = (ratings.replay_some(core, GUILD) for _ in range(chance.randrange(12)))
        await asyncio.gather(*steps)
        assert await faults(core) == []
    await replay(core, GUILD)
    assert await seen(core) == expected(played.values())


@pytest.mark.both_databases
@pytest.mark.parametrize("steps", [1, 7])
async def test_a_replay_outlives_a_crash_and_takes_in_a_match_that_ends_meanwhile(sim, steps):
    guild_id, names = sim.guild.id, {"Ann": "P8", "Bob": "P9"}
    await sim.quick_match(sim.ann, sim.bob)
    played = await fill(sim.core, guild_id, players=5, finished=40)
    await sim.env.settle()

    async def stuck(_):
        raise TryLaterError("The test takes the steps until the crash.")

    sim.env.bot.core.jobs[ratings.REPLAY_JOB] = stuck
    await rule(sim.core, 1, 1)
    for _ in range(steps):
        assert await ratings.replay_some(sim.core, guild_id)
    await sim.quick_match(sim.ann, sim.bob)
    assert await faults(sim.core) == []
    await sim.restart(crash=True)
    await sim.wait(HOUR)
    page = await leaderboard.page(sim.core, guild_id, 0, Ranking.RATING, False, 1)
    assert {
        names.get(one.name, one.name): (round(one.score, 6), one.wins, one.losses)
        for _, one in page.places
    } == expected([(9, 8), *played.values(), (8, 9)])


@pytest.mark.both_databases
async def test_a_replay_does_not_bring_back_a_player_who_is_erased_meanwhile(core, monkeypatch):
    await fill(core, GUILD, players=3, finished=4)
    await ratings.begin_replay(core, GUILD)
    names, erasing = stored_results.names, []

    async def names_read_early(*arguments):
        found = await names(*arguments)
        erasing.append(asyncio.create_task(own_data.erase(core, 1)))
        await asyncio.wait(erasing, timeout=0.3)
        return found

    monkeypatch.setattr(stored_results, "names", names_read_early)
    await replay(core, GUILD)
    await asyncio.gather(*erasing)
    assert (await seen(core)).keys() == {"P2", "P3"}


async def test_a_replay_keeps_an_analysis_that_arrives_meanwhile(core):
    await fill(core, GUILD, players=30, finished=20)
    await ratings.begin_replay(core, GUILD)
    while not ((await core.database.read(lambda tx: editions.of(tx, GUILD))).replayed_to or 0) > 20:
        assert await ratings.replay_some(core, GUILD)

    @transaction
    async def analyse_all(work):
        for side in await stored_results.of_server(work.tx, GUILD):
            side.equity_lost, side.decisions = 1, 100
            await stored_results.save_errors(work.tx, side)
            await results.standings.refresh(work, GUILD, [side.player_id])

    await analyse_all(core)
    await replay(core, GUILD)
    by_pr, by_rating = [
        await leaderboard.page(core, GUILD, 0, ranking, False, 1)
        for ranking in (Ranking.PR, Ranking.RATING)
    ]
    assert by_pr.size == by_rating.size > 10


async def erase_server(core, guild_id):
    await servers.note_presence(core, guild_id, present=False)
    while await execute(str(core.database.url), f"SELECT 1 FROM servers WHERE guild_id={guild_id}"):
        await servers.erase_some(core, guild_id)


async def void_first(core, guild_id):
    query = f"SELECT min(id) FROM matches WHERE guild_id = {guild_id}"
    ((first,),) = await execute(str(core.database.url), query)
    await rule(core, first, None)
    await replay(core, guild_id)


async def erase_player(core, _):
    await own_data.erase(core, 1)


@pytest.mark.parametrize("work", [void_first, erase_server, erase_player])
@pytest.mark.long
async def test_no_transaction_changes_more_rows_in_a_larger_server(core, work, monkeypatch):
    write, most = core.database.write, Counter()

    async def counted(body):
        async def run(tx):
            before = tx.driver.total_changes
            result = await body(tx)
            await tx.flush()
            most[size] = max(most[size], tx.driver.total_changes - before)
            return result

        return await write(run)

    for size in (1, 4):
        await fill(core, size, players=10, finished=50 * size, events=3)
        with monkeypatch.context() as patch:
            patch.setattr(core.database, "write", counted)
            await work(core, size)
    assert 0 < most[4] <= 1.5 * most[1]


@pytest.mark.both_databases
async def test_a_server_that_comes_back_while_it_is_erased_has_sound_ratings(core):
    await fill(core, GUILD, players=5, finished=50)
    await servers.note_presence(core, GUILD, present=False)
    await servers.erase_some(core, GUILD)
    await servers.note_presence(core, GUILD, present=True)
    await servers.erase_some(core, GUILD)
    await replay(core, GUILD)
    assert sum(wins for _, wins, _ in (await seen(core)).values()) == 30
    assert await faults(core) == []


async def test_a_job_erases_all_of_a_large_server(sim):
    await fill(sim.core, sim.guild.id, players=5, finished=50, events=2)
    sim.env.backend.remove_guild(sim.guild.id)
    await sim.wait(30 * DAY + MINUTE)
    assert str(sim.guild.id) not in await sim.dump()


async def test_an_erasure_that_a_crash_cuts_short_is_finished(sim, monkeypatch):
    await sim.quick_match(sim.ann, sim.bob)

    async def dies(*_):
        raise SystemError

    with monkeypatch.context() as patch:
        patch.setattr(matches, "rename_some", dies)
        with pytest.raises(SystemError):
            await own_data.erase(sim.core, sim.ann.id)
    await sim.restart(crash=True)
    await sim.wait(2 * MINUTE)
    dump = await sim.dump()
    assert str(sim.ann.id) not in dump
    assert "Ann" not in dump
