"""Erasing one's data is no way round a limit, and what it keeps for that is soon gone."""

import json

import pytest

from bot.commands import audit
from bot.core.clock import DAY, MINUTE
from bot.core.database.connection import Tx
from tests.harness import refusal, simulation, text_of
from tests.hosting import execute
from tests.ratings.test_club import ratings, rebuilt

pytestmark = pytest.mark.both_databases


async def erase(sim, who):
    asking = (await sim.slash(who, "mydata", action="erase")).response
    assert "For 30 days I keep a keyed hash" in text_of(asking)
    await sim.click(who, "Yes, erase", asking)
    assert str(who.id) not in await sim.dump()


async def exported(sim, who):
    return json.loads(await (await sim.slash(who, "mydata")).response.attachments[0].read())


@pytest.mark.long
async def test_a_second_account_that_loses_and_erases_gains_its_owner_nothing(sim):
    for _ in range(12):
        await sim.quick_match(sim.ann, sim.bob)
        await erase(sim, sim.bob)
        await sim.wait(10 * MINUTE)
    honest = rebuilt(*[("Ann", "Bob")] * 5).expected["Ann"]
    assert await ratings(sim) == {"Ann": pytest.approx(honest)}
    assert "(provisional)" in text_of(await sim.slash(sim.ann, "profile"))


async def test_a_low_rating_comes_back_with_its_player(sim):
    await sim.quick_match(sim.ann, sim.bob)
    await erase(sim, sim.bob)
    await sim.wait(29 * DAY)
    await sim.slash(sim.bob, "preferences", pings=False)
    await sim.slash(sim.admin(), "director correct", match=1, winner=sim.bob)
    assert list(await ratings(sim)) == ["Ann"]
    assert await sim.core.database.read(audit.rating_faults) == []
    await sim.wait(2 * DAY)
    await sim.quick_match(sim.cat, sim.bob)
    assert await ratings(sim) == rebuilt(("Bob", "Ann"), ("Cat", "Bob"))
    assert await sim.core.database.read(audit.rating_faults) == []


@pytest.mark.parametrize("who", ["ann", "bob"])
async def test_the_limit_on_challenges_holds_for_its_day(sim, who):
    for _ in range(5):
        await sim.challenge()
    await erase(sim, getattr(sim, who))
    assert "is the limit" in refusal(await sim.slash(sim.ann, "challenge", opponent=sim.bob))
    await sim.wait(DAY + MINUTE)
    assert await execute(str(sim.core.database.url), "SELECT id FROM challenges") == []
    assert not (await sim.challenge()).ephemeral


async def test_blocks_hold_whoever_erases(sim):
    await sim.slash(sim.ann, "block", player=sim.bob)
    await sim.click(
        sim.bob, "Yes, erase", (await sim.slash(sim.bob, "mydata", action="erase")).response
    )
    await erase(sim, sim.ann)
    assert "no challenges" in refusal(await sim.slash(sim.bob, "challenge", opponent=sim.ann))
    await sim.slash(sim.ann, "unblock", player=sim.bob)
    assert not (await sim.slash(sim.bob, "challenge", opponent=sim.ann)).ephemeral


async def test_days_of_vacation_stay_taken(sim):
    await sim.slash(sim.ann, "vacation", days=21)
    await sim.wait(20 * DAY)
    await erase(sim, sim.ann)
    assert "take 1 more" in refusal(await sim.slash(sim.ann, "vacation", days=5))


async def test_after_30_days_nothing_links_a_player_to_their_past(sim, database_url):
    await sim.quick_match(sim.ann, sim.bob)
    await sim.slash(sim.bob, "block", player=sim.cat)
    await sim.slash(sim.bob, "vacation", days=2)
    await erase(sim, sim.bob)
    kept = await exported(sim, sim.bob)
    assert (kept["keyed_hash_since_erasing"], kept["blocked"]) == (True, [sim.cat.id])
    ((alias,),) = await execute(database_url, "SELECT alias FROM players WHERE user_id IS NULL")
    await sim.wait(30 * DAY + MINUTE)
    assert str(alias) not in await sim.dump()
    assert await execute(database_url, "SELECT DISTINCT vacations FROM players") == [("[]",)]
    assert not (await exported(sim, sim.bob))["keyed_hash_since_erasing"]
    await sim.quick_match(sim.cat, sim.bob)
    assert len((await exported(sim, sim.bob))["matches"]) == 1


async def test_the_hash_is_keyed_by_a_secret_that_the_database_lacks(database_url):
    async with simulation(database_url, discord_token="hunter2") as sim:
        await sim.quick_match(sim.ann, sim.bob)
        await erase(sim, sim.bob)
        dump = await sim.dump()
    assert str(Tx(None, b"hunter2").alias(sim.bob.id)) in dump
    assert str(Tx(None, b"hunter3").alias(sim.bob.id)) not in dump
    assert "hunter2" not in dump
