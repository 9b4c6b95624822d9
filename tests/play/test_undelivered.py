"""No time counts against a player who has not been shown that it is their turn."""

import pytest

from bot.core.clock import DAY, HOUR, MINUTE
from tests.harness import labels, pinged, text_of
from tests.outages import asked, deny, failing, posts_failing
from tests.play.test_clocks import time_left
from tests.tournaments.hall import Hall


async def until_posted(sim, old, channel=None):
    for _ in range(HOUR // 15 + 1):
        if sim.messages(channel)[-1].id != old.id:
            return
        await sim.wait(15)
    raise AssertionError("Nothing was posted.")


@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_starts_when_its_board_arrives(sim, restart):
    await sim.start(pace="live")
    old = sim.board()
    with posts_failing(sim):
        await sim.ann.slash(sim.channel, "move", play="8/5 6/5")
        await sim.wait(10 * MINUTE)
        if restart:
            await sim.restart()
    await until_posted(sim, old)
    assert "Claim win" not in labels(sim.board())
    assert 7 * MINUTE - 16 <= time_left(sim) <= 7 * MINUTE
    await sim.wait(7 * MINUTE)
    assert "Claim win" in labels(sim.board())


async def test_a_roll_that_is_not_shown_keeps_the_time_that_was_spent_before_it(sim):
    await sim.start(pace="live")
    await sim.play(sim.ann, "8/5 6/5")
    await sim.wait(2 * MINUTE)
    old = sim.board()
    with posts_failing(sim):
        await sim.bob.click(old, label="Roll")
        await sim.wait(10 * MINUTE)
    await until_posted(sim, old)
    assert 5 * MINUTE - 16 <= time_left(sim) <= 5 * MINUTE


async def test_more_time_runs_from_when_the_late_player_is_told(sim):
    await sim.start(pace="live")
    await sim.wait(7 * MINUTE)
    old = sim.board()
    with posts_failing(sim):
        await sim.bob.click(old, label="Give more time")
        await sim.wait(10 * MINUTE)
    await until_posted(sim, old)
    assert pinged(sim.board()) == [sim.ann.id]
    assert MINUTE - 16 <= time_left(sim) <= MINUTE


async def test_the_hour_to_get_ready_runs_from_the_call(sim):
    challenge = await sim.challenge(pace="live")
    await sim.wait(5 * MINUTE)
    with posts_failing(sim):
        await sim.bob.click(challenge, label="Accept")
        await sim.wait(HOUR + MINUTE)
    await until_posted(sim, challenge)
    await sim.wait(HOUR - MINUTE)
    assert labels(sim.messages()[-1]) == ["Ready"]
    await sim.wait(MINUTE)
    assert "left unplayed" in text_of(sim.board())


async def live_final(sim):
    hall = Hall(sim)
    players = await hall.begin("knockout", 2, pace="live", deadline="2d")
    return *players, sim.channel.threads[0]


async def test_a_tournament_match_is_not_forfeited_on_a_board_that_never_came(sim):
    first, second, thread = await live_final(sim)
    sim.dice.append((3, 1))
    for player in (first, second):
        await sim.click(player, "Ready", thread.last_message)
    old = sim.board(thread)
    with posts_failing(sim):
        await first.slash(thread, "move", play="8/5 6/5")
        await sim.wait(10 * MINUTE)
    await until_posted(sim, old, thread)
    assert "P1 0 secs and P2 0 secs" in text_of(sim.board(thread))
    await sim.wait(3 * MINUTE)
    assert "P2 lost on time" in text_of(sim.board(thread))


async def test_a_call_to_be_ready_again_counts_as_waiting_once_it_is_shown(sim):
    first, second, thread = await live_final(sim)
    await sim.click(first, "Ready", thread.last_message)
    await sim.wait(11 * MINUTE)
    old = thread.last_message
    with posts_failing(sim):
        await second.click(old, label="Ready")
        await sim.wait(8 * MINUTE)
    await until_posted(sim, old, thread)
    await sim.click(first, "Ready", thread.last_message)
    assert (await sim.stored()).timing.clock.used == pytest.approx((0, 10 * MINUTE), abs=16)


async def test_a_try_in_vain_gives_back_none_of_the_time_that_was_spent(sim):
    await sim.start()
    await sim.wait(2 * DAY)
    me, posts = sim.env.bot.user, f"/channels/{sim.channel.id}/messages"
    deny(sim, sim.channel, me, send_messages=True)
    await sim.wait(0)
    with failing(sim, posts, status=403):
        before = len(asked(sim, posts))
        deny(sim, sim.channel, me)
        await sim.wait(DAY)
        assert len(asked(sim, posts)) == before + 1
    deny(sim, sim.channel, me)
    await sim.wait(0)
    assert time_left(sim) == 6 * DAY
    assert len(sim.ann.user.dm_channel.history()) == 1
