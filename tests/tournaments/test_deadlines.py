"""A round's deadline: what the players are shown, and that stalling never pays."""

import pytest

from bot.core.clock import DAY, HOUR, MINUTE
from tests.harness import _set_state, pinged, text_of


async def live_final(hall, **options):
    players = await hall.begin("knockout", 2, pace="live", **options)
    (match,) = await hall.matches()
    return *players, hall.channel(match.channel_id)


@pytest.mark.parametrize(
    ("score", "hours", "ruling"),
    [
        ((4, 0), 7, "**P1** wins the match: leading 4–0 at the deadline"),
        ((4, 0), 9, "**P2** wins the match, though behind 0–4 at the deadline: P1 had stalled"),
        ((2, 2), 6, "**P2** wins the match: it stood 2–2 at the deadline, and P1 had used more"),
    ],
)
async def test_the_ruling_at_a_deadline_goes_by_the_score_and_says_why(
    sim, hall, score, hours, ruling
):
    await hall.begin("knockout", 2, length=5, deadline="10h")
    (match,) = await hall.matches()
    await _set_state(sim.core, match.channel_id, {"score": score})
    await hall.wait(seconds=hours * HOUR)
    await hall.move(match)
    await hall.wait(seconds=(10 - hours) * HOUR + 1)
    assert ruling in text_of(sim.board(hall.channel(match.channel_id)))
    assert f"🏆 {ruling[:6]} wins." in await hall.table()


@pytest.mark.long
async def test_each_match_of_a_bracket_has_its_own_deadline(sim, hall):
    await hall.begin("knockout", 8, deadline="10h")
    await hall.wait(seconds=4 * HOUR)
    await hall.favourites_win(spare=["P2", "P3"])
    await hall.direct("tournament extend", by="1h")
    await hall.wait(seconds=7 * HOUR + 1)
    assert "passed for 2 matches" in hall.said()
    assert ("P1", "P4") in await hall.pairs()
    await hall.wait(seconds=4 * HOUR)
    assert ("P1", "P4") not in await hall.pairs()


async def test_the_board_shows_the_deadline_if_it_comes_before_the_end_of_the_clock(sim, hall):
    await hall.begin("knockout", 2, deadline="10h")
    (match,) = await hall.matches()
    thread, now = hall.channel(match.channel_id), int(sim.core.clock())
    assert f"runs out <t:{now + 10 * HOUR}:R>" in text_of(sim.board(thread))
    await hall.direct("tournament extend", by="30d")
    assert f"runs out <t:{now + 8 * DAY}:R>" in text_of(sim.board(thread))
    assert f"unfinished <t:{now + 30 * DAY + 10 * HOUR}:R>" in text_of(sim.board(thread))


@pytest.mark.long
async def test_a_vacation_does_not_win_a_match_at_its_deadline(sim, hall):
    _, second = await hall.begin("knockout", 2, deadline="2d")
    await hall.wait(seconds=HOUR)
    await hall.move(await hall.match_of(second))
    await sim.slash(second, "vacation", days=5)
    await hall.wait(days=2)
    assert "🏆 **P1** wins." in await hall.table()


@pytest.mark.long
async def test_an_outage_and_a_director_put_the_deadline_off(sim, hall):
    await hall.begin("knockout", 2, deadline="2h")
    deadline = (await hall.stored()).timetable.deadline
    await sim.restart(down_for=3 * HOUR)
    assert f"<t:{int(deadline + 3 * HOUR)}:f>" in await hall.table()
    await hall.direct("tournament extend", by="1h")
    await hall.wait(seconds=3 * HOUR - MINUTE)
    assert await hall.pairs() == [("P1", "P2")]
    await hall.wait(seconds=2 * MINUTE)
    assert await hall.pairs() == []


async def test_a_match_that_starts_afresh_keeps_a_longer_deadline(hall):
    await hall.begin("knockout", 4)
    await hall.direct("tournament extend", by="30d")
    deadline = (await hall.stored()).timetable.deadline
    await hall.wait(seconds=HOUR)
    await hall.direct("director void", match=1)
    assert (await hall.stored()).timetable.deadline == deadline


async def test_a_player_who_was_ready_long_ago_is_asked_again_before_a_clock_runs(sim, hall):
    first, second, thread = await live_final(hall, deadline="2d")
    await sim.click(first, "Ready", thread.last_message)
    await hall.wait(days=1)
    await sim.click(second, "Ready", thread.last_message)
    assert "tap Ready again" in thread.last_message.content
    assert pinged(thread.last_message) == [first.id]
    await hall.wait(seconds=9 * MINUTE)
    assert not (await sim.stored()).playing
    await sim.click(first, "Ready", thread.last_message)
    assert "P1 9 mins and P2 10 mins" in text_of(sim.board(thread))


async def test_nobody_is_kept_waiting_while_the_thread_is_gone(sim, hall):
    first, second, thread = await live_final(hall, deadline="2d")
    await sim.click(first, "Ready", thread.last_message)
    await hall.wait(seconds=5 * MINUTE)
    sim.env.backend.delete_channel(thread.id)
    await hall.wait(days=1)
    await hall.direct("tournament move")
    await hall.wait(seconds=2 * MINUTE)
    thread = sim.channel.threads[-1]
    for player in (second, first):
        await sim.click(player, "Ready", thread.last_message)
    assert "P1 0 secs and P2 7 mins" in text_of(sim.board(thread))


@pytest.mark.parametrize("first_ready_after", [0, 25 * MINUTE])
async def test_getting_ready_at_the_last_moment_does_not_win(sim, hall, first_ready_after):
    first, second, thread = await live_final(hall, deadline="30m", no_show=60)
    await hall.wait(seconds=first_ready_after)
    await sim.click(first, "Ready", thread.last_message)
    await hall.wait(seconds=30 * MINUTE - first_ready_after - 20)
    await sim.click(second, "Ready", thread.last_message)
    await hall.wait(seconds=30)
    assert await hall.titles(first) == ["Cup"]


@pytest.mark.long
async def test_a_match_waits_for_its_deadline_even_beyond_60_days(sim, hall):
    _, second, thread = await live_final(hall, deadline="70d")
    await sim.click(second, "Ready", thread.last_message)
    await hall.wait(days=69)
    assert await hall.pairs() == [("P1", "P2")]
    await hall.wait(days=2)
    assert await hall.titles(second) == ["Cup"]
