"""The editor in Chromium."""

import re

import pytest
from playwright.async_api import expect

from bot.core.addresses import REPORT
from bot.engine.position import BAR, OFF
from tests.harness import text_of
from tests.positions.examples import LAST_ROLL, OPENING, START
from tests.web.tabs import Keys, Mouse, Touch, tab
from tests.web.test_report import finished

pytestmark = pytest.mark.long


async def holds(hand, club, position):
    await expect(hand.page).to_have_url(f"{club.site}/position/{position}")


@pytest.mark.parametrize("hand", [Touch, Mouse])
async def test_setting_up_by_taps_and_drags(club, browser, hand):
    async with tab(browser, club, None, f"{club.site}/position", hand, (360, 740)) as ann:
        page = ann.page
        await ann.tap(5)
        await expect(ann.note).to_contain_text("All 15")
        for start, end in ((8, 5), (12, 20), (1, BAR), (24, BAR), (6, OFF), (13, 20)):
            await ann.drag(start, end)
        await holds(ann, club, "aa---AD-B---dD---c-eA---AA:0:0:1:00:0:0:0:0:6")
        await ann.press("Undo")
        await holds(ann, club, "aa---AD-B---dE---c-ea---AA:0:0:1:00:0:0:0:0:6")
        await ann.press("Empty board")
        await expect(ann.prompt).to_contain_text("White has no checker")
        for brush, points in (("White", (2, 5, 5, 7)), ("Black", (24, 7)), ("Take away", (5,))):
            await ann.activate(page.get_by_role("radio", name=brush))
            for point in points:
                await ann.tap(point)
        await page.get_by_label("Dice").select_option(label="5-2")
        await holds(ann, club, LAST_ROLL)
        await page.reload()
        await expect(ann.prompt).to_contain_text("White is to play 5-2")
        await ann.press("Deeper")
        await expect(page.locator("#found")).to_contain_text("type /web")
        assert await ann.serious_faults() == []
        assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def test_the_form_a_pasted_id_and_the_keyboard(club, browser):
    async with tab(browser, club, None, f"{club.site}/position", Keys) as ann:
        page, pasted = ann.page, ann.page.get_by_label("Paste an XGID")
        await pasted.fill("no position")
        await pasted.press("Enter")
        await expect(page.locator("#unreadable")).to_contain_text("not an XGID")
        await pasted.fill("Position ID: 4HPwATDgc/ABMA Match ID: cAngAAAAAAAE")
        await pasted.press("Enter")
        await holds(ann, club, f"{START}:0:0:1:00:0:0:0:7:10")
        await page.get_by_label("Crawford game").check()
        await expect(ann.prompt).to_contain_text("nobody is one point from winning")
        await page.get_by_label("Black's score").fill("6")
        await page.get_by_label("Variant").select_option(label="Nackgammon")
        await holds(ann, club, "-bb---D-C---dD---c-d---BB-:0:0:1:00:0:6:1:7:10/nackgammon")
        await page.get_by_label("Variant").select_option(label="tavla")
        await expect(page.get_by_label("Crawford game")).to_be_hidden()
        await ann.press("Empty board")
        await ann.activate(page.locator("#zones"))
        for key in ("ArrowDown", "3", "s", "ArrowLeft", "ArrowRight", "6", "Enter", "u"):
            await page.keyboard.press(key)
        await holds(ann, club, "-----------fCA------------:0:0:1:00:0:6:0:7:0/tavla")


async def test_a_rollout_is_stopped_and_the_channel_is_asked(club, browser):
    sim = club.sim
    async with tab(browser, club, sim.ann, f"{club.site}/position/{OPENING}", Touch) as ann:
        page, found = ann.page, ann.page.locator("#found")
        await ann.press("Deeper")
        await expect(page.get_by_role("progressbar")).to_have_accessible_name(re.compile("Rolling"))
        assert await ann.serious_faults() == []
        await ann.press("Stop")
        await expect(found).to_contain_text(re.compile("stopped early|ended before"))
        await ann.press("Analyse")
        await expect(found).to_contain_text("1. 8/5 6/5")
        await ann.press("Ask the channel")
        await page.get_by_role("dialog").get_by_text("Ask the channel").tap()
        await expect(found.get_by_role("link")).to_have_text("Open in Discord")
        await sim.wait(0)
        assert "White to play 3-1" in text_of(sim.board())
        await ann.press("Play from here", "Play White's side", "Expert")
        await page.wait_for_url("**/match/**")
        await expect(ann.prompt).to_contain_text("3-1")


async def test_a_replay_and_a_report_lead_to_it(club, browser):
    sim, report = club.sim, await finished(club)
    await sim.slash(sim.ann, "analyse")
    async with tab(browser, club, sim.ann, report, Touch, (360, 740)) as ann:
        for link, asks in (("Ask the channel", "under your name"), ("Play from here", "friendly")):
            async with ann.page.expect_popup() as opened:
                await ann.page.get_by_role("link", name=link).tap()
            editor = await opened.value
            await expect(editor.get_by_role("dialog")).to_contain_text(asks)
            await expect(editor.locator("#prompt")).to_contain_text("White is to play 3-1")
            await editor.close()
            await ann.page.goto(report.removesuffix(REPORT))
            await ann.press("Replay")
        assert await ann.serious_faults() == []
