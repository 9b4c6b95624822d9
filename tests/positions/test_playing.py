"""The buttons under a position: where they stand, playing from it, and looking deeper."""

import asyncio

import pytest

from bot.formats.ids import whole_id
from tests.harness import labels, refusal
from tests.positions.examples import DOUBLED, LAST_ROLL, OPENING, START, analysed, press

THREE = {"Ask the channel", "Play from here", "Deeper"}


async def play(sim, position, side):
    panel = (await press(sim, sim.ann, "Play from here", position)).response
    await sim.click(sim.ann, f"Play {side}'s side", panel)
    await sim.wait(0)


@pytest.mark.long
async def test_they_stand_under_a_replay_a_report_and_a_puzzle(coached):
    sim = coached
    await sim.start((3, 1), (4, 2), length=1)
    await sim.play(sim.ann, "6/2")
    await sim.play(sim.bob, "8/4 6/4")
    await sim.resign(sim.ann)
    replay = (await sim.slash(sim.cat, "replay")).response
    for _ in range(2):
        await sim.click(sim.cat, "Next", replay)
    assert "Black to play 4-2" in refusal(await sim.click(sim.cat, "Play from here", replay))
    report = (await sim.slash(sim.ann, "analyse")).response
    await sim.click(sim.ann, "Worst mistakes", report)
    puzzle = (await sim.slash(sim.ann, "puzzle")).response
    for label in ("8/5", "6/5", "Confirm"):
        await sim.click(sim.ann, label, puzzle)
    for message in (report, puzzle):
        assert set(labels(message)) > THREE
        assert "White to play 3-1" in refusal(await sim.click(sim.ann, "Play from here", message))


async def test_a_game_from_a_position_has_its_replay_and_report(coached):
    sim = coached
    offered = await sim.click(sim.ann, "Play from here", await analysed(sim, sim.ann, LAST_ROLL))
    panel = offered.response
    await sim.ann.select(panel, ["expert"])
    await sim.click(sim.ann, "Play White's side", panel)
    stored = await sim.stored()
    assert (stored.terms.level, stored.terms.rated) == ("expert", False)
    assert whole_id(stored.match.state) == LAST_ROLL
    await sim.play(sim.ann, "5/off 2/off")
    assert (await sim.stored()).winner == 0
    replay = (await sim.slash(sim.ann, "replay")).response
    assert set(labels(replay)) > THREE
    assert "Checker play" in refusal(await sim.slash(sim.ann, "analyse"))
    assert "no finished game" in refusal(await sim.slash(sim.ann, "export", all=True))


@pytest.mark.long
async def test_the_computer_begins_if_it_has_the_side_that_must_act(coached):
    sim = coached
    await play(sim, f"{START}:0:0:1:31:1:3:0:5:0/tavla", "Black")
    state = (await sim.stored()).match.state
    assert (state.decider, state.score, state.rules.variant) == (0, (3, 1), "tavla")
    assert state.side(1).pips == 163


@pytest.mark.long
async def test_a_double_is_answered_from_either_side(coached):
    sim = coached
    await play(sim, DOUBLED, "White")
    assert {"Take", "Drop"} <= set(labels(sim.board()))
    await sim.resign(sim.ann)
    await play(sim, DOUBLED, "Black")
    assert (await sim.stored(2)).match.results[0].winner == 0


async def test_deeper_shows_its_progress_and_then_its_margin(coached):
    sim = coached
    result = await sim.click(sim.ann, "Deeper", await analysed(sim, sim.ann, LAST_ROLL))
    assert "is best, by more than the margin of error" in refusal(result)
    assert "Stop" not in labels(result.followups[-1])
    assert "Waiting for the engine" in str([one.json for one in sim.env.http_requests])
    assert "no rollout under way" in refusal(await sim.click_id(sim.ann, "bg1:deeper-stop"))
    forced = await press(sim, sim.ann, "Deeper", LAST_ROLL.replace(":52:", ":66:"))
    assert "no choice" in refusal(forced)


@pytest.mark.long
async def test_only_its_asker_stops_a_rollout(coached, monkeypatch):
    sim = coached

    async def stop(who):
        return await sim.press(who, sim.blank(sim.channel, who), "bg1:deeper-stop")

    async def slow_rounds(_pool, _state, _tell):
        begun.set()
        await asyncio.sleep(10)

    begun = asyncio.Event()
    monkeypatch.setattr("bot.analysis.deeper.play_rounds", slow_rounds)
    rolling = asyncio.ensure_future(press(sim, sim.ann, "Deeper", OPENING))
    await begun.wait()
    others, _own = await asyncio.gather(stop(sim.bob), stop(sim.ann))
    assert "no rollout under way" in refusal(others)
    assert "ended before it had enough trials" in refusal(await rolling)
