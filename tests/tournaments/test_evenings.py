"""A live evening, with no director after `create`."""

from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.core.clock import DAY, HOUR, MINUTE
from tests.harness import labels, pinged, refusal, text_of


async def evening(hall, format_, players, checking_in=None, **options):
    """Up to the reminder, which it returns once so many have checked in."""
    await hall.create(format_, pace="live", start="1h", **options)
    entered = await hall.enter(players)
    await hall.wait(seconds=45 * MINUTE)
    reminder = hall.sim.messages()[-1]
    assert pinged(reminder) == [player.id for player in entered]
    for player in entered[:checking_in]:
        await hall.sim.click(player, "Check in", reminder)
    return reminder


async def play(hall, winner, loser):
    assert {winner, loser} in map(set, await hall.pairs())
    for name in (winner, loser):
        await hall.ready(hall.members[name])
    await hall.move(await hall.match_of(hall.members[winner]))
    await hall.resign(hall.members[loser])


async def in_play(hall):
    return sorted(" ".join(pair) for pair in await hall.pairs())


@pytest.mark.both_databases
async def test_13_players_with_two_no_shows_a_latecomer_and_a_restart(sim, hall):
    # P13 never checks in, P11 does but then leaves, and P14 comes after the start.
    reminder = await evening(hall, "knockout", 13, checking_in=12)
    await hall.wait(seconds=15 * MINUTE)
    (told,) = (one for one in sim.messages() if "1 player had not checked in" in one.content)
    assert pinged(told) == [hall.members["P13"].id]
    assert await in_play(hall) == ["P5 P12", "P6 P11", "P7 P10", "P8 P9"]
    await hall.ready(hall.members["P6"])
    await play(hall, "P8", "P9")
    assert await in_play(hall) == ["P1 P8", "P5 P12", "P6 P11", "P7 P10"]

    await hall.wait(seconds=3 * MINUTE)
    assert "a bye's place" in refusal(await sim.click(hall.field(14)[-1], "Check in", reminder))
    await sim.restart(down_for=20 * MINUTE, crash=True)
    await play(hall, "P14", "P4")
    await play(hall, "P5", "P12")
    await play(hall, "P7", "P10")
    assert await in_play(hall) == ["P1 P8", "P14 P5", "P2 P7", "P6 P11"]
    await play(hall, "P1", "P8")
    await play(hall, "P14", "P5")
    await play(hall, "P14", "P1")
    await play(hall, "P2", "P7")
    assert "**P3** · waits for P6 v P11" in await hall.table()

    await hall.wait(seconds=10 * MINUTE + 1)
    assert await in_play(hall) == ["P3 P6"]
    assert "P11 · did not turn up" in await hall.table()
    for winner, loser in ("P3", "P6"), ("P2", "P3"), ("P14", "P2"):
        await play(hall, winner, loser)
    assert hall.said().count("🏆 **P14** wins **Cup**!") == 1
    assert len(sim.channel.threads) == 12


async def test_the_first_ready_calls_the_opponent_who_then_has_time_to_come(sim, hall):
    first, second = await hall.begin("knockout", 2, pace="live", no_show=5)
    await hall.wait(seconds=4 * MINUTE + 50)
    call = await hall.ready(first)
    assert pinged(call) == [second.id]
    assert f"not ready <t:{sim.core.clock() + 2 * MINUTE:.0f}:R> loses" in call.content
    await sim.restart(down_for=HOUR)
    await hall.wait(seconds=MINUTE)
    assert await hall.titles(first) == []
    await hall.wait(seconds=MINUTE + 1)
    assert "**P1** wins the match: P2 was not ready in time." in text_of(
        sim.board(sim.channel.threads[0])
    )


@pytest.mark.parametrize("options", [{"no_show": 30}, {"deadline": "1d"}])
async def test_tapping_ready_early_and_leaving_wins_nothing(hall, options):
    first, second = await hall.begin("knockout", 2, pace="live", **options)
    await hall.ready(first)
    await hall.wait(seconds=25 * MINUTE)
    assert pinged(await hall.ready(second)) == [first.id]
    await hall.wait(days=1)
    assert await hall.titles(second) == ["Cup"]


@pytest.mark.parametrize(("checking_in", "down_for"), [(1, 0), (2, 10 * MINUTE)])
@pytest.mark.long
async def test_nobody_is_left_out_by_a_check_in_that_failed(sim, hall, checking_in, down_for):
    await evening(hall, "knockout", 4, checking_in)
    await sim.restart(down_for)
    await hall.wait(seconds=15 * MINUTE - down_for + 1)
    assert await in_play(hall) == ["P1 P4", "P2 P3"]


async def test_a_double_elimination_with_a_longer_final_and_its_own_clock(sim, hall):
    await hall.begin("double-elimination", 3, pace="live", final=3, clock="20s+4m")
    assert "20 seconds a turn, then a bank of 4 minutes" in await hall.table()
    for winner, loser in ("P2", "P3"), ("P1", "P2"), ("P3", "P2"), ("P3", "P1"):
        await play(hall, winner, loser)
    assert "**P1** is unbeaten, so **P3** must win twice." in hall.said()
    assert "**Cup, second final**: **P1** v **P3**." in hall.said()
    (last,) = await hall.matches()
    assert (last.terms.length, last.timing.clock.turn, last.timing.clock.banks) == (
        3,
        20,
        (720,) * 2,
    )
    await play(hall, "P3", "P1")
    assert await hall.titles(hall.members["P3"]) == ["Cup"]
    results = hall.files((await hall.direct("tournament export")).response)["results.csv"]
    assert b'"final 2",5,"P1","P3"' in results


async def test_the_champion_does_not_wait_for_the_consolation(sim, hall):
    first, second, third, fourth = await hall.begin("knockout", 4, consolation=True)
    for loser in (fourth, third, second):
        await hall.resign(loser)
    assert "The consolation goes on." in sim.messages()[-1].content
    assert "consolation final" in text_of(sim.board(sim.channel.threads[-1]))
    await hall.resign(third)
    assert "**P4** wins the consolation of **Cup**." in hall.said()
    assert hall.said().count("🏆") == 1
    assert await hall.titles(first) == ["Cup"]


@pytest.mark.long
async def test_an_evenings_round_robin_gives_each_one_match_at_a_time(hall):
    first, _, third, _ = await hall.begin("round-robin", 4, pace="live")
    assert await in_play(hall) == ["P1 P2", "P3 P4"]
    await hall.ready(third)
    await play(hall, "P1", "P2")
    await hall.wait(seconds=10 * MINUTE + 1)
    await play(hall, "P1", "P3")
    await play(hall, "P2", "P3")
    assert await hall.titles(first) == ["Cup"]
    assert len(hall.sim.channel.threads) == 4


async def test_a_director_enters_players_and_sets_the_seeds(sim, hall):
    await hall.create()
    *players, late, too_late = hall.field(5)
    for player in players:
        assert pinged((await hall.direct("tournament add", player=player)).response) == [player.id]
    await hall.direct("tournament seed", player=players[2], seed=1)
    assert "has that seed" in refusal(
        await hall.direct("tournament seed", player=players[0], seed=1)
    )
    assert "already entered" in refusal(await hall.direct("tournament add", player=players[0]))
    await hall.direct("tournament start")
    assert labels(await hall.notice()) == ["Join"]
    await hall.direct("tournament add", player=late)
    assert await in_play(hall) == ["P1 P2", "P3 P4"]
    assert "no bye left" in refusal(await hall.direct("tournament add", player=too_late))


@pytest.mark.long
async def test_a_weekly_evening_opens_again_until_it_goes_unplayed_for_three_weeks(sim, hall):
    await hall.direct("settings", timezone="athens")
    made = text_of(await hall.create(start="Tuesday 19:00", pace="daily", weekly=True))
    assert "at 19:00, Europe/Athens" in made
    start = (await hall.stored()).timetable.starts_at
    assert f"{datetime.fromtimestamp(start, ZoneInfo('Europe/Athens')):%a %H:%M}" == "Tue 19:00"
    first, second = await hall.enter(2)
    await hall.wait(seconds=start - sim.core.clock() + 1)
    await hall.resign(second)
    await hall.wait(seconds=MINUTE)
    assert f"It starts <t:{start + 7 * DAY:.0f}:f>" in text_of(sim.messages()[-1])
    await hall.wait(days=29)
    assert hall.said().count("fewer than 2 players") == 3
    assert "not repeated again" in sim.messages()[-1].content
    assert await hall.titles(first) == ["Cup"]


@pytest.mark.parametrize("pace", ["daily", "live"])
async def test_a_leagues_start_pings_each_player_once(sim, hall, pace):
    await hall.direct("league create", length=1, pace=pace)
    players = hall.field(4)
    for player in players:
        await sim.slash(player, "league join", name="Cup")
    await hall.direct("league start")
    await hall.wait(seconds=5 * MINUTE)
    posts = [post for one in (sim.channel, *sim.channel.threads) for post in sim.messages(one)]
    assert len(sim.channel.threads) == 6
    assert Counter(user for post in posts for user in pinged(post)) == {p.id: 1 for p in players}
