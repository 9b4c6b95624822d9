"""The lesson, on both screens."""

import pytest
from playwright.async_api import expect

from bot.engine.events import Event, Kind
from bot.engine.plays import moved
from bot.study.lesson import STEPS
from tests.browser import chromium
from tests.harness import labels, text_of
from tests.web.club import web_club
from tests.web.tabs import Touch, tab

ANSWERS = [
    ["8/5 6/5"], ["24/13"], ["24/18(2)", "13/7(2)"], ["13/10*", "13/11"],
    ["bar/21", "13/11"], ["6/off", "3/off"], ["7/6"],
]  # fmt: skip
DRAGS = [
    [(8, 5), (6, 5)], [(24, 13)], [(24, 18), (24, 18), (13, 7), (13, 7)], [(13, 10), (13, 11)],
    [(25, 21), (13, 11)], [(6, 0), (3, 0)], [(7, 6)],
]  # fmt: skip
REASONS = [
    lambda after: after.points[5] != 2,
    lambda after: after.points[13] < 6,
    lambda after: (after.points[18], after.points[7]) != (2, 2),
    lambda after: after.points[10] == -1,
    lambda after: after.points[21] == 0,
    lambda after: after.off == 1,
    lambda after: after.off == 0,
]


@pytest.mark.parametrize("number", range(len(REASONS)))
def test_each_step_can_be_got_right_and_wrong_and_its_reason_is_true(number):
    step = STEPS[number]
    answers = [Event(Kind.MOVE, steps=play.steps) for play in step.state.plays]
    wrong = [one for one in answers if not step.is_right(one)]
    assert 0 < len(wrong) < len(answers)
    assert all(REASONS[number](moved(step.state.position, one.steps)) for one in wrong)


async def tap(sim, shown, *steps):
    for label in steps:
        result = await sim.click(sim.ann, label, shown)
        shown = result.followups[-1] if result.followups else result.response
    return shown


async def test_the_lesson_is_finished_in_discord_with_no_engine_and_remembers_its_place(sim):
    panel = (await sim.slash(sim.ann, "play")).response
    shown = await tap(sim, panel, "Teach me", "24/21", "24/23", "Confirm")
    assert "❌ That does not put two checkers on point 5" in text_of(shown)
    for number, steps in enumerate(ANSWERS, 1):
        assert f"step {number} of 8" in text_of(shown)
        shown = await tap(sim, shown, *steps, "Confirm")
        if number == 3:
            await sim.restart()
            shown = await tap(sim, panel, "Teach me")
    shown = await tap(sim, shown, "Take")
    assert "2 points in place of 1" in text_of(shown)
    shown = await tap(sim, shown, "Drop")
    assert labels(shown) == ["Quick game"]
    await tap(sim, shown, "Quick game")
    assert "challenges anyone" in text_of(sim.messages()[-1])


@pytest.mark.long
async def test_the_lesson_is_finished_on_a_phone_and_ends_in_a_game(database_url):
    async with (
        web_club(database_url, analysis_workers=1) as club,
        chromium() as browser,
        tab(browser, club, club.sim.ann, f"{club.site}/lesson", Touch, (360, 640)) as ann,
    ):
        await ann.drag(24, 20)
        await ann.press("Confirm")
        await expect(ann.page.locator("#news")).to_contain_text("That does not put")
        assert not await ann.serious_faults()
        for number, drags in enumerate(DRAGS, 1):
            await expect(ann.page.locator("#title")).to_contain_text(f"step {number} of 8")
            await expect(ann.button("Confirm")).to_be_in_viewport()
            for start, end in drags:
                await ann.drag(start, end)
            await ann.press("Confirm")
        await expect(ann.button("Drop")).to_be_visible()
        await ann.page.goto(f"{club.site}/lesson")
        await ann.press("Drop", "Computer")
        await expect(ann.page.locator("#far-name")).to_contain_text("Computer")
        assert "begin a friendly 1-point match" in text_of(club.sim.messages()[0])
