from collections import Counter
from itertools import pairwise

import pytest

from bot.play.model.matches import Ending
from tests.harness import labels, pinged, refusal, text_of


@pytest.mark.long
async def test_a_swiss_of_9_runs_to_its_end_through_restarts_and_forfeits(sim, hall):
    await hall.begin("swiss", 9)
    met = []
    for round_ in range(1, 5):
        assert f"Round {round_} of 4" in await hall.table()
        met += map(frozenset, await hall.pairs())
        await sim.restart()
        if round_ == 2:
            late = await hall.match_of(hall.members["P1"])
            await hall.move(late)
            await hall.favourites_win(spare=["P1"])
            await hall.wait(days=8, seconds=60)
            assert (await sim.stored(late.id)).ending is Ending.TIME
        else:
            await hall.favourites_win()

    assert len(set(met)) == len(met) == 16
    table = await hall.table()
    assert "🏆 **P1** wins." in table
    assert "` 1.` **P1** #1 · 4 W 0 L · B " in table
    assert table.count("did not turn up") == 1
    assert "Buchholz" in table


@pytest.mark.both_databases
@pytest.mark.long
async def test_a_round_robin_opens_all_its_matches_at_once(sim, hall):
    players = await hall.begin("round-robin", 4)
    notice = await hall.notice()
    assert len(sim.channel.threads) == 6
    for session in await hall.matches():
        thread = hall.channel(session.channel_id)
        assert set(pinged(thread.history()[0])) == {one.user_id for one in session.players}
        assert f"Cup · [standings]({notice.jump_url})" in text_of(sim.board(thread))
    await hall.favourites_win()
    assert "` 2.` **P2** #2 · 2 W 1 L · H 0 SB 1" in await hall.table()
    assert (await hall.notice()).id == notice.id
    assert await hall.titles(players[0]) == ["Cup"]


@pytest.mark.long
async def test_a_round_of_64_keeps_within_the_rate_limit_and_survives_a_restart(sim, hall):
    await hall.create()
    players = await hall.enter(128)
    counts = [len(sim.global_requests())]
    await hall.direct("tournament start")
    for step in range(5):
        counts.append(len(sim.global_requests()))
        if step == 1:
            assert 0 < len(sim.channel.threads) < 64
            await sim.restart()
        await hall.wait(seconds=15)

    # That is Discord's limit for one second, and each step was 15.
    assert max(after - before for before, after in pairwise(counts)) <= 50
    matches = await hall.matches()
    assert len(matches) == len(sim.channel.threads) == 64
    assert Counter(name for one in matches for name in one.names) == Counter(hall.members.keys())
    assert all(len(thread.history()) == 2 and sim.board(thread) for thread in sim.channel.threads)

    page = await sim.click(players[1], "All players", await hall.notice())
    assert "part 5 of 8" in refusal(page)
    assert "`#2` **P2** · plays P127" in refusal(page)
    assert labels(page.response) == ["Previous", "Next"]
    assert "part 6 of 8" in text_of(await sim.click(players[1], "Next", page.response))


@pytest.mark.long
async def test_threads_that_discord_failed_to_open_are_opened_once_after_a_restart(sim, hall):
    sim.env.inject_error("POST", "/channels/*/threads", status=503, times=2)
    await hall.begin("knockout", 8)
    assert len(sim.channel.threads) == 2
    await sim.restart(down_for=60, crash=True)
    assert len(sim.channel.threads) == 4
    assert [session.playing for session in await hall.matches()] == [True] * 4
