"""The leaderboard, profiles, directors and a person's own data."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.core.clock import DAY
from bot.play import archive
from bot.ratings import leaderboard
from bot.ratings.formula import Rating, rate
from tests.harness import labels, pinged, refusal, simulation, text_of
from tests.play.test_clocks import time_left

pytestmark = pytest.mark.both_databases


async def ratings(sim):
    page = await leaderboard.page(sim.core, sim.guild.id, 0, leaderboard.Ranking.RATING, False, 1)
    return {standing.name: standing.score for _, standing in page.places}


def rebuilt(*results):
    table = {}
    for winner, loser in results:
        table[winner], table[loser] = rate(
            table.get(winner, Rating()), table.get(loser, Rating()), 3
        )
    return pytest.approx({name: rating.value for name, rating in table.items()})


def listed(message):
    return re.findall(r"\*\*(\w+)\*\* ·", text_of(message))


async def test_the_leaderboard_has_pages_the_askers_place_and_the_provisional_last(sim):
    others = [sim.member(f"P{number}") for number in range(11)]
    for other in others[:3]:
        await sim.quick_match(other, sim.ann)
    for winner, loser in zip(others[3::2], others[4::2], strict=True):
        await sim.quick_match(winner, loser)
    sim.guild.remove_member(others[0])
    table = (await sim.slash(others[10], "leaderboard")).response
    assert listed(table) == ["Ann", "P0", "P3", "P5", "P7", "P9", "P1", "P2", "P4", "P6", "P10"]
    assert "`12.` **P10** · 1483 · 0 W 1 L · *provisional*" in text_of(table)
    await sim.click(sim.ann, "Next", table)
    assert listed(table) == ["P8", "P10", "Ann"]


async def test_a_pairs_sixth_match_in_a_day_is_not_rated(sim):
    for _ in range(6):
        await sim.quick_match(sim.ann, sim.bob)
    assert "only 5 matches a day" in sim.messages()[-2].content
    assert await ratings(sim) == rebuilt(*[("Ann", "Bob")] * 5)
    await sim.wait(DAY)
    await sim.quick_match(sim.bob, sim.ann)
    assert await ratings(sim) == rebuilt(*[("Ann", "Bob")] * 5, ("Bob", "Ann"))


async def test_the_month_and_the_active_have_tables_of_their_own(sim):
    await sim.quick_match(sim.ann, sim.bob)
    await sim.wait(35 * DAY)
    await sim.quick_match(sim.bob, sim.cat)
    month = await sim.slash(sim.ann, "leaderboard", by="month")
    assert (
        listed(month)
        == listed(await sim.slash(sim.ann, "leaderboard", active=True))
        == ["Bob", "Cat"]
    )
    assert "**Bob** · +18" in text_of(month)


async def test_a_profile(sim):
    assert "not finished a match" in text_of(await sim.slash(sim.ann, "profile"))
    await sim.quick_match(sim.bob, sim.ann)
    await sim.start(length=0)
    await sim.click(
        sim.ann, "Accept", (await sim.slash(sim.bob, "resign", value="gammon")).response
    )
    await sim.quick_match(sim.ann, sim.cat)
    profile = (await sim.slash(sim.bob, "profile", player=sim.ann)).response
    for part in (
        "Rating: **1500** (provisional)",
        "Rated: 1 W 1 L · all matches: 2 W 1 L",
        "Gammons: 1 in 1 game won",
        "Streak: 2 wins",
        "against you: 1 W 1 L",
        "Won 2 points v Bob · friendly",
    ):
        assert part in text_of(profile)
    assert profile.attachments[0].filename == "rating.png"


async def test_a_correction_and_a_void_replay_the_later_ratings(sim):
    admin, role = sim.admin(), sim.guild.create_role("Directors")
    director = sim.member("Dee", roles=[role])
    for winner, loser in ((sim.ann, sim.bob), (sim.bob, sim.cat), (sim.cat, sim.ann)):
        await sim.quick_match(winner, loser)
    assert "for directors" in refusal(await sim.slash(director, "director void", match=1))
    await sim.slash(admin, "settings", director=role)

    await sim.slash(director, "director correct", match=1, winner=sim.bob, reason="@here *no*")
    notice = sim.messages()[-1]
    assert set(pinged(notice)) == {sim.ann.id, sim.bob.id}
    assert director.mention in notice.content
    assert "\\*no\\*" in notice.content
    assert await ratings(sim) == rebuilt(("Bob", "Ann"), ("Bob", "Cat"), ("Cat", "Ann"))

    office = sim.guild.create_text_channel("office")
    await sim.slash(director, "director void", office, match=2)
    assert "voided" in sim.messages()[-1].content
    assert await ratings(sim) == rebuilt(("Bob", "Ann"), ("Cat", "Ann"))
    await sim.quick_match(sim.ann, sim.bob)
    assert await ratings(sim) == rebuilt(("Bob", "Ann"), ("Cat", "Ann"), ("Ann", "Bob"))


async def test_a_director_adds_time_awards_and_voids_open_matches(sim):
    admin = sim.admin()
    await sim.start()
    await sim.slash(admin, "director add-time", player=sim.ann, amount=2)
    assert time_left(sim) == 10 * DAY
    assert "added 2 days" in sim.messages()[-2].content
    assert "not a player" in refusal(await sim.slash(admin, "director award", winner=sim.cat))
    await sim.slash(admin, "director award", winner=sim.bob)
    assert "**Bob** wins the match, by a ruling" in text_of(sim.board())
    await sim.start()
    await sim.slash(admin, "director void")
    assert "was voided" in text_of(sim.board())
    assert (await sim.stored(2)).seed in text_of(sim.board())


async def test_my_data_is_exported_without_a_live_seed(sim):
    await sim.quick_match(sim.ann, sim.bob)
    await sim.start()
    result = await sim.slash(sim.ann, "mydata")
    data = json.loads(await result.response.attachments[0].read())
    assert result.response.ephemeral
    assert [match["seed"] for match in data["matches"]] == [(await sim.stored()).seed, None]
    assert "0 move 8/5 6/5" in data["matches"][0]["events"]
    assert data["results"][0]["won"]


async def test_erasing_resigns_my_matches_and_leaves_my_opponents_their_records(sim):
    await sim.quick_match(sim.ann, sim.bob)
    await sim.start()
    challenge = await sim.challenge(players=(sim.ann, sim.cat))
    asking = (await sim.slash(sim.ann, "mydata", action="erase")).response
    assert (await sim.stored(2)).playing
    await sim.click(sim.ann, "Yes, erase", asking)
    assert "**Bob** wins" in text_of(sim.board())
    assert challenge.content == "This challenge is no longer open."
    dump = await sim.dump()
    assert str(sim.ann.id) not in dump
    assert "Ann" not in dump
    assert "Lost v Former player, by resigning · -17" in text_of(
        await sim.slash(sim.bob, "profile")
    )
    await sim.slash(sim.admin(), "director correct", match=1, winner=sim.bob)
    assert list(await ratings(sim)) == ["Bob"]


async def test_real_dice_verify_here_and_by_the_program_in_the_docs(database_url):
    async with simulation(database_url, scripted=False) as sim:
        await sim.start(length=1)
        for _ in range(6):
            player = sim.players[(await sim.state()).decider]
            offered = await player.autocomplete(sim.channel, "move", "play", "")
            await sim.slash(player, "move", play=offered[0]["value"])
        assert "still being played" in refusal(await sim.slash(sim.cat, "verify", match=1))
        await sim.resign(sim.ann)
        answer = refusal(await sim.slash(sim.cat, "verify"))
        played = await archive.fetch_own(sim.core, sim.ann.id, 1)
    assert answer.count("✅") == 2
    assert "chance gives 8.17" in answer

    page = (Path(__file__).parents[2] / "docs" / "dice.md").read_text(encoding="utf-8")
    program = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert len(program.splitlines()) <= 10
    seed, hashed, message = re.findall(r"`(\w+)`", answer)
    rolls = ["{} {}".format(*event.dice) for event in played.events if event.dice]

    def run(*arguments):
        command = [sys.executable, "-I", "-c", program, *arguments, message, str(len(rolls))]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    assert [line.split(": ")[1] for line in run(seed, hashed).stdout.splitlines()] == rolls
    assert run(seed[::-1], hashed).returncode != 0


async def test_dice_that_do_not_follow_from_the_seed_are_found_out(sim):
    await sim.start((3, 1), *[(2, 2)] * 8, (3, 1))
    await sim.click(sim.bob, "Accept", (await sim.slash(sim.ann, "resign")).response)
    await sim.resign(sim.ann)
    assert "do not follow from the seed" in refusal(await sim.slash(sim.cat, "verify"))
    sim.env.backend.delete_message(sim.channel.id, (await sim.stored()).seed_message_id)
    assert "can't read" in refusal(await sim.slash(sim.cat, "verify"))
    assert "Analyse" not in labels(sim.board())


async def test_sharing_a_place_that_was_voided_says_that_it_is_gone(sim):
    await sim.quick_match(sim.ann, sim.bob)
    profile = (await sim.slash(sim.ann, "profile")).response
    await sim.slash(sim.admin(), "director void", match=1)
    assert "no longer stored" in refusal(await sim.click(sim.ann, "Share", profile))
