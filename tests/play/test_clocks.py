import re

import pytest

from bot.core.clock import DAY, HOUR, MINUTE
from tests.harness import labels, pinged, refusal, text_of

pytestmark = pytest.mark.both_databases


def time_left(sim, channel=None):
    return (
        int(re.search(r"<t:(\d+):R>", text_of(sim.board(channel)))[1]) - sim.env.now().timestamp()
    )


def sent(sim, word):
    """Even the messages that have since been replaced."""
    bodies = (request.json for request in sim.env.http_requests if request.method == "POST")
    return [str(body) for body in bodies if word in (body.get("content") or "")]


@pytest.mark.parametrize(
    ("pace", "seconds"), [(None, 8 * DAY), ("relaxed", 24 * DAY), ("live", 7 * MINUTE)]
)
async def test_the_board_shows_the_deadline(sim, pace, seconds):
    await sim.start(**{"pace": pace} if pace else {})
    assert time_left(sim) == seconds


async def test_an_untimed_match_is_never_rated(sim):
    await sim.start(pace="untimed")
    assert "friendly" in text_of(sim.board())
    assert "<t:" not in text_of(sim.board())


async def test_two_reminders_and_then_a_claim_across_restarts(sim):
    await sim.start()
    await sim.wait(DAY - 1)
    assert sent(sim, "reminder") == []
    await sim.wait(1)
    assert pinged(sim.board()) == [sim.ann.id]
    await sim.restart()
    await sim.wait(6 * DAY)
    await sim.restart()
    assert "Claim win" not in labels(sim.board())
    await sim.wait(3 * DAY)
    first, second = sent(sim, "reminder")
    assert "time is spent" in first
    assert "nearly spent" in second
    assert len(sent(sim, "out of time")) == 1
    assert pinged(sim.board()) == [sim.bob.id]
    assert "still move" in refusal(await sim.click(sim.ann, "Claim win"))
    await sim.click(sim.bob, "Claim win")
    assert "Ann lost on time" in text_of(sim.board())
    assert len(sim.messages()) == 3


async def test_reminders_come_by_direct_message_or_not_at_all(sim):
    await sim.slash(sim.ann, "preferences", reminders="dm")
    await sim.slash(sim.bob, "preferences", reminders="none", pings=False)
    await sim.start()
    await sim.wait(DAY)
    [direct] = sim.ann.user.dm_channel.history()
    assert str(sim.board().id) in direct.content
    await sim.slash(sim.ann, "move", play="8/5 6/5")
    await sim.wait(7.5 * DAY)
    assert len(sent(sim, "reminder")) == 1
    assert pinged(sim.board()) == []


async def test_with_closed_direct_messages_the_reminder_comes_in_the_channel(sim):
    await sim.slash(sim.ann, "preferences", reminders="dm")
    await sim.start()
    path = f"/channels/{sim.ann.user.dm_channel.id}/messages"
    sim.env.inject_error("POST", path, status=403, code=50007, times=None)
    await sim.wait(2 * DAY)
    assert "reminder" in sim.board().content
    assert sum(request.path == path for request in sim.env.http_requests) == 1


async def test_the_ping_waits_a_minute_for_a_player_who_has_just_acted(sim):
    await sim.start()
    await sim.slash(sim.ann, "move", play="8/5 6/5")
    await sim.slash(sim.bob, "double")
    assert pinged(sim.board()) == []
    await sim.wait(MINUTE)
    assert pinged(sim.board()) == [sim.ann.id]

    await sim.slash(sim.ann, "take")
    await sim.slash(sim.bob, "move", play="13/11 6/5")
    board = sim.board()
    await sim.click(sim.ann, "Roll")
    await sim.wait(2 * MINUTE)
    assert (sim.board().id, pinged(sim.board())) == (board.id, [])


async def test_a_late_player_may_move_or_be_given_more_time(sim):
    await sim.start(pace="live")
    await sim.wait(20 * MINUTE)
    await sim.click(sim.bob, "Give more time")
    assert time_left(sim) == MINUTE
    assert "Claim win" not in labels(sim.board())
    await sim.wait(MINUTE)
    await sim.click(sim.ann, "8/5 6/5")
    assert "Claim win" in labels(sim.board())
    await sim.click(sim.ann, "Confirm")
    assert labels(sim.board())[0] == "Roll"


@pytest.mark.parametrize("order", [1, -1])
async def test_of_a_move_and_a_claim_at_once_exactly_one_counts(sim, order):
    await sim.start(pace="live")
    await sim.click(sim.ann, "8/5 6/5")
    await sim.wait(7 * MINUTE)
    board = sim.board()
    await sim.race(*[(sim.ann, board, "Confirm"), (sim.bob, board, "Claim win")][::order])
    match = (await sim.stored()).match
    assert (match.over, bool(match.moved)) == (order == -1, order == 1)


async def test_a_live_match_that_is_accepted_late_waits_for_both(sim):
    challenge = await sim.challenge(pace="live")
    await sim.wait(5 * MINUTE)
    await sim.click(sim.bob, "Accept", challenge)
    asking = sim.messages()[-1]
    assert "not begun" in refusal(await sim.slash(sim.ann, "roll"))
    await sim.click(sim.bob, "Ready", asking)
    assert "You are ready" in refusal(await sim.click(sim.bob, "Ready", asking))
    await sim.wait(30 * MINUTE)
    await sim.restart()
    await sim.click(sim.ann, "Ready", asking)
    assert time_left(sim) == 7 * MINUTE
    assert len(sim.messages()) == 3


async def test_a_live_match_for_which_nobody_is_ready_frees_its_channel(sim):
    challenge = await sim.challenge(pace="live")
    await sim.wait(5 * MINUTE)
    await sim.click(sim.bob, "Accept", challenge)
    await sim.wait(HOUR)
    assert "no result" in text_of(sim.board())


@pytest.mark.parametrize(("pace", "end"), [("daily", "Ann lost on time"), ("untimed", "no result")])
async def test_after_60_days_untouched_a_match_ends(sim, pace, end):
    await sim.start(pace=pace)
    await sim.wait(60 * DAY - 1)
    assert not (await sim.stored()).match.over
    await sim.wait(1)
    assert end in text_of(sim.board())
    assert set(pinged(sim.board())) == {sim.ann.id, sim.bob.id}
    assert (await sim.stored()).seed in text_of(sim.board())
    await sim.start()
    assert sim.channel.threads == []


async def test_a_match_over_three_weeks_with_restarts_and_an_outage(sim):
    await sim.start()
    await sim.wait(3 * DAY)
    await sim.slash(sim.ann, "move", play="8/5 6/5")
    await sim.wait(2 * DAY)
    await sim.restart(down_for=12 * DAY)
    await sim.slash(sim.bob, "roll")
    assert time_left(sim) == 6 * DAY
    await sim.slash(sim.bob, "move", play="13/11 6/5")
    assert time_left(sim) == 6 * DAY
    await sim.restart()

    sim.env.bot.dispatch("shard_disconnect", 0)
    await sim.wait(9 * DAY)
    sim.env.bot.dispatch("shard_resumed", 0)
    await sim.wait(6 * DAY - MINUTE)
    assert "Claim win" not in labels(sim.board())
    await sim.wait(MINUTE)
    await sim.click(sim.bob, "Claim win")
    assert "Bob: 1500 → **1517**" in text_of(sim.board())


async def test_a_crash_is_counted_from_the_last_heartbeat(sim):
    await sim.start()
    await sim.wait(2 * DAY + HOUR)
    await sim.restart(down_for=20 * DAY, crash=True)
    await sim.slash(sim.ann, "board")
    assert 6 * DAY - HOUR <= time_left(sim) <= 7 * DAY


async def test_a_vacation_stops_slow_clocks_for_21_days_a_year(sim):
    live = sim.guild.create_text_channel("live")
    await sim.start()
    await sim.start(channel=live, pace="live")
    assert "11 of this year's 21" in refusal(await sim.slash(sim.ann, "vacation", days=10))
    assert (time_left(sim), time_left(sim, live)) == (18 * DAY, 7 * MINUTE)
    await sim.wait(4 * DAY)
    assert "17 more" in refusal(await sim.slash(sim.ann, "vacation", days=18))
    await sim.slash(sim.ann, "vacation", days=0)
    assert time_left(sim) == 8 * DAY
    await sim.wait(8 * DAY)
    assert "Claim win" in labels(sim.board())


async def test_games_lists_what_waits_for_me_first_and_a_move_links_to_the_next(sim):
    second, third = (sim.guild.create_text_channel(name) for name in ("second", "third"))
    await sim.start((1, 3))
    await sim.start(channel=second, pace="relaxed")
    await sim.start(channel=third)
    listed = refusal(await sim.slash(sim.ann, "games"))
    assert re.findall(r"\[Match (\d)\]", listed) == ["3", "2", "1"]
    moved = await sim.slash(sim.ann, "move", third, play="8/5 6/5")
    assert str(sim.board(second).id) in refusal(moved)
    assert (await sim.slash(sim.ann, "move", second, play="8/5 6/5")).followups == []


async def test_a_claim_cannot_be_hidden_or_lost_and_tells_the_loser(sim):
    await sim.start(pace="live")
    await sim.play(sim.ann, "8/5 6/5")
    await sim.wait(HOUR)
    await sim.click(sim.bob, "Double")
    assert "Claim win" in labels(sim.board())
    sim.env.backend.delete_message(sim.channel.id, sim.board().id)
    assert "you can claim" in refusal(await sim.slash(sim.ann, "games"))
    await sim.slash(sim.ann, "board")
    await sim.click(sim.ann, "Claim win")
    assert pinged(sim.board()) == [sim.bob.id]


async def test_a_vacation_that_comes_too_late_says_so_and_redraws_nothing(sim):
    await sim.start()
    await sim.wait(9 * DAY)
    board = sim.board()
    assert "already out in match 1" in refusal(await sim.slash(sim.ann, "vacation", days=3))
    await sim.slash(sim.ann, "vacation", days=0)
    assert sim.board().id == board.id
