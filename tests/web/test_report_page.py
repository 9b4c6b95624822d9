"""The report's page in Chromium."""

import re

import pytest
from playwright.async_api import expect

from bot.core.addresses import REPORT
from tests.web.tabs import Keys, Touch, tab
from tests.web.test_report import club, finished  # noqa: F401

pytestmark = pytest.mark.long


async def test_from_the_match_to_a_second_try_by_touch(club, browser):  # noqa: F811
    link = (await finished(club)).removesuffix(REPORT)
    async with tab(browser, club, club.sim.ann, link, Touch, (360, 740)) as ann:
        page, judgement = ann.page, ann.page.locator("#judgement")
        await ann.press("Analysis")
        await expect(ann.button("Analyse")).to_be_visible()
        assert await ann.serious_faults() == []
        await ann.press("Analyse")
        await expect(judgement).to_contain_text("Played: 6/2 (blunder")
        await expect(page.locator("#plays button").nth(4)).to_be_visible()
        await page.locator("#plays button").first.tap()
        await expect(ann.point(5)).to_have_accessible_name("Point 5: Ann has 2 checkers.")
        assert await ann.serious_faults() == []
        assert await page.evaluate("document.documentElement.scrollWidth") == 360

        await ann.press("Try it again")
        await expect(page.locator("#findings")).to_have_text("")
        await ann.drag(24, 20)
        await ann.press("Confirm")
        await expect(judgement).to_have_text(re.compile("❌ 24/20 loses .* Best: 8/5 6/5"))
        await ann.press("Try it again")
        await ann.tap(5)
        await ann.press("Confirm")
        await expect(judgement).to_have_text("✅ 8/5 6/5 is right.")
        await ann.press("Next mistake", "No double")
        await expect(judgement).to_have_text("✅ no double is right.")
        await ann.press("Back", "Bob")
        await expect(judgement).to_have_text("Played: take (no mistake)")
        await ann.press("Previous", "Cube")
        await expect(page.locator("#why")).to_contain_text("Take point")

        await page.locator("#graph").scroll_into_view_if_needed()
        dot = await page.locator("#graph circle").first.bounding_box()
        await page.touchscreen.tap(dot["x"] + 10, dot["y"] + 10)
        await expect(judgement).to_contain_text("Played: 6/2")
        await expect(ann.button("Ann")).to_have_attribute("aria-pressed", "true")


async def test_by_keyboard_and_for_a_watcher(club, browser):  # noqa: F811
    sim, link = club.sim, await finished(club)
    await sim.slash(sim.ann, "analyse")
    async with tab(browser, club, sim.ann, link, Keys) as ann:
        page, graph = ann.page, ann.page.locator("#graph")
        await ann.activate(graph)
        for key, prompt in (("ArrowRight", "roll or double"), ("Home", "play 3-1")):
            await page.keyboard.press(key)
            await expect(ann.prompt).to_contain_text(prompt)
        await expect(graph).to_have_attribute("aria-valuetext", re.compile("Game 1, decision 1"))
        await ann.press("Try it again")
        await ann.point(8).focus()
        for key in "3n1c":
            await page.keyboard.press(key)
        await expect(page.locator("#judgement")).to_have_text("✅ 8/5 6/5 is right.")
        assert await ann.serious_faults() == []
    async with tab(browser, club, None, link) as watcher:
        await expect(watcher.page.locator("#why")).to_contain_text("It makes the 5-point")
        await watcher.press("Try it again")
        await expect(watcher.note).to_contain_text("/web")
