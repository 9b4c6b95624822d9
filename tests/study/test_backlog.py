"""Matches that are analysed without being asked for."""

import asyncio
from concurrent.futures import Future

import pytest

from bot.analysis.analyst import Analyst
from bot.analysis.refusals import EngineOff
from bot.core.clock import DAY, HOUR, MINUTE
from bot.study.reports import ANALYSE_JOB
from tests.harness import refusal
from tests.study.records import report
from tests.study.test_computer import against_computer


class Engine:
    """Stands in for the search, and ends one only when told to."""

    def __init__(self):
        self.asked = []

    async def analyse(self, games):
        self.asked.append(answer := Future())
        return await asyncio.wrap_future(answer)

    async def finish(self, sim):
        self.asked[-1].set_result(report())
        await until(sim, lambda: analysed(sim))


@pytest.fixture
def engine(sim, monkeypatch):
    monkeypatch.setattr(Analyst, "analyse_when_idle", (made := Engine()).analyse)
    sim.core.analyst.why_off = None
    return made


async def analysed(sim):
    return "Your progress" in refusal(await sim.slash(sim.ann, "progress"))


async def until(sim, happened):
    """The simulator does not wait for the search."""
    for _time in range(600):
        if await happened():
            return await sim.env.settle()
        await asyncio.sleep(0.1)
    pytest.fail("It never happened.")


@pytest.mark.long
@pytest.mark.both_databases
async def test_a_match_is_analysed_by_itself_and_play_with_hints_is_left_out(coached):
    sim = coached
    await sim.start((3, 1), (4, 2), (6, 5), length=1, rated=False)
    await sim.play(sim.ann, "6/2")
    await sim.slash(sim.bob, "hint")
    await sim.play(sim.bob, "8/2")
    await sim.resign(sim.ann)
    said = len(sim.messages())
    await sim.wait(2 * MINUTE)
    await until(sim, lambda: analysed(sim))
    assert "in 1 decision" in refusal(await sim.slash(sim.ann, "progress"))
    helped = refusal(await sim.slash(sim.bob, "progress"))
    assert "1 match in which you had hints" in helped
    assert "Checker play: no decisions" in helped
    assert "play 4-2" in refusal(await sim.slash(sim.bob, "puzzle"))
    assert len(sim.messages()) == said
    assert ANALYSE_JOB not in await sim.dump()


@pytest.mark.long
async def test_a_backlog_goes_one_at_a_time_beside_other_jobs_and_outlives_a_crash(sim, engine):
    for _match in range(4):
        await sim.quick_match(sim.ann, sim.bob, rated=False)
    await sim.wait(HOUR)
    await sim.start(pace="live")
    await sim.wait(MINUTE)
    assert "reminder" in sim.board().content
    assert len(engine.asked) == 1
    await engine.finish(sim)
    assert len(engine.asked) == 2

    await sim.restart(crash=True)
    await sim.wait(2 * HOUR)
    assert len(engine.asked) == 2, "this host has no engine"
    sim.core.analyst.why_off = None
    await sim.wait(4 * HOUR)
    assert len(engine.asked) == 3
    await sim.wait(15 * DAY)
    assert ANALYSE_JOB not in await sim.dump()


@pytest.mark.long
async def test_a_bot_that_the_simulator_has_dropped_stays_still(sim, engine):
    await sim.quick_match(sim.ann, sim.bob)
    await sim.wait(2 * MINUTE)
    dropped = sim.env.bot
    await sim.env.restart_bot(sim.make_bot())
    before = await sim.dump()
    engine.asked[0].set_result(report())
    await asyncio.sleep(0.5)
    assert await sim.dump() == before
    await dropped.close()


@pytest.mark.long
async def test_a_full_line_takes_a_match_when_its_job_comes_again(sim, engine, monkeypatch):
    monkeypatch.setattr("bot.study.backlog._LONGEST_LINE", 1)
    for _match in range(2):
        await sim.quick_match(sim.ann, sim.bob, rated=False)
    await sim.wait(2 * MINUTE)
    await engine.finish(sim)
    assert len(engine.asked) == 1
    await sim.wait(10 * MINUTE)
    assert len(engine.asked) == 2


async def test_the_settings_say_when_the_host_has_no_engine(sim):
    eve = sim.admin()
    assert "analysis are off" in refusal(await sim.slash(eve, "settings"))
    sim.core.analyst.why_off = None
    assert "analysis are off" not in refusal(await sim.slash(eve, "settings"))


async def test_a_server_can_turn_it_off(sim, engine):
    eve = sim.admin()
    assert "every finished match" in refusal(await sim.slash(eve, "settings"))
    await sim.quick_match(sim.ann, sim.bob)
    assert "Analysis:** when asked" in refusal(await sim.slash(eve, "settings", analysis=False))
    await sim.wait(DAY)
    assert not engine.asked
    assert ANALYSE_JOB not in await sim.dump()


@pytest.mark.long
async def test_nothing_is_queued_for_the_computers_matches_or_without_the_engine(coached):
    sim = coached
    await against_computer(sim, level="beginner")
    await sim.play(sim.ann, "8/5 6/5")
    await sim.resign(sim.ann)
    sim.core.analyst.why_off = EngineOff.CANNOT_START
    await sim.quick_match(sim.ann, sim.bob)
    assert ANALYSE_JOB not in await sim.dump()


@pytest.mark.long
async def test_it_waits_while_a_rated_match_has_one_of_its_positions(sim, engine):
    for rated in (False, True):
        await sim.start((3, 1), (4, 2), (6, 5), (6, 1), (2, 1), length=1, rated=rated)
        plays = "6/2", "8/4 6/4", "24/13", "13/7 8/7"
        for player, play in zip(sim.players * 2, plays, strict=True):
            await sim.play(player, play)
        if not rated:
            await sim.resign(sim.ann)
    await sim.wait(HOUR)
    assert not engine.asked
    await sim.play(sim.ann, "13/10")
    await sim.wait(2 * HOUR)
    assert not engine.asked, "The position is still a near one."
    await sim.resign(sim.ann)
    await sim.wait(4 * HOUR)
    assert engine.asked
