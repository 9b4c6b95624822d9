import asyncio

from bot.analysis.levels import Depth
from bot.analysis.rating import Errors, Performance
from bot.analysis.report import Report, Swing
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.plays import Step
from bot.engine.position import START
from bot.engine.rules import Rules
from bot.study import reports
from bot.study.words import review
from tests.harness import labels, refusal, text_of

PLAY = Event(Kind.MOVE, 0, steps=(Step(8, 3), Step(6, 1)))
SWING = Swing(1, State(Rules(3), START, dice=(3, 1)), PLAY, 0.3, 0.8)


def report(rolls=30, lost=(1.2, 0.3), luck=(2.0, -0.5)):
    sides = [Performance(Errors(lost[at], rolls), Errors(), luck[at], rolls) for at in (0, 1)]
    return Report(Depth.QUICK, 3, tuple(sides), (0.3, 0.8), (0,), (), swing=SWING)


async def analysed(sim, given):
    analysis = await reports.keep_for_match(sim.core, 1, given)
    # The simulator waits for no job that the test itself has set off.
    async with asyncio.timeout(10):
        while f"('{reports.REVIEW_JOB}'," in await sim.dump():
            await sim.wait(0)
    return analysis


async def test_a_result_gains_its_analysis_and_a_player_can_share_the_report(sim):
    await sim.quick_match(sim.ann, sim.bob)
    before, count = text_of(sim.board()), len(sim.messages())
    analysis = await analysed(sim, report())
    after = text_of(sim.board())
    assert "Bob played better, with a PR of 5.0. The dice favoured Ann." in after
    assert "Ann rolled 3-1 and played `8/5 6/5`" in after
    assert set(before.splitlines()[1:]) <= set(after.splitlines())
    assert (len(sim.messages()), len(sim.board().attachments)) == (count, 2)

    share = f"bg1:share-report:{analysis.id}"
    assert "Only its players" in refusal(await sim.click_id(sim.cat, share))
    await sim.click_id(sim.bob, share)
    assert "**Bob** shares this report." in text_of(sim.messages()[-1])
    assert "Worst mistakes" not in labels(sim.messages()[-1])


async def test_a_few_rolls_say_nothing(sim):
    await sim.quick_match(sim.ann, sim.bob)
    before = text_of(sim.board())
    await analysed(sim, report(rolls=9))
    assert text_of(sim.board()) == before


def test_small_differences_name_nobody():
    close, names = report(lost=(0.3, 0.4), luck=(0.4, -0.4)), ("Ann", "Bob")
    assert review.who_played_better(close, names) == "Both played about equally well."
    assert review.who_was_luckier(close, names) == "The dice were about even."
    assert review.who_played_better(report(rolls=19), names) == ""
