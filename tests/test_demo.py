import asyncio
import re

import pytest
from playwright.async_api import expect

from bot.demo.club import demo_page
from tests.browser import visit
from tests.harness import Script
from tests.web.tabs import Mouse


@pytest.mark.long
async def test_two_friends_and_then_the_computer_are_played_in_a_real_browser():
    dice = Script([(3, 1), (5, 2), (6, 5), (6, 1), (4, 2)])
    async with demo_page(dice=dice) as demo, visit(demo.chat.url) as visitor:
        await visitor.tap("8/5", "6/5", "Confirm")
        await visitor.become("Bob")
        await visitor.tap("Roll")
        await visitor.type("move", "24/13")
        await visitor.sees("Bob rolled 6-5 and played")
        await expect(visitor.chat.get_by_role("img").last).to_have_js_property("naturalWidth", 880)

        await visitor.type("challenge", level="world-class")
        await visitor.tap("End it")
        await visitor.tap("13/7", "8/7", "Confirm")
        await visitor.sees("Computer (world-class) rolled 4-2 and played")


@pytest.mark.long
async def test_its_first_suggestion_is_the_computer_on_the_browsers_board_signed_in():
    async with demo_page(dice=Script([(3, 1), (6, 1), (4, 2)])) as demo:
        link = re.search(r"1\. Play the computer .*(http\S+)", demo.suggestions)[1]
        async with visit(link) as visitor:
            ann = Mouse(visitor.page)
            await expect(ann.prompt).to_have_text("You are to play 6-1.")
            await ann.tap(7)
            await ann.press("Confirm")
            await visitor.sees("Computer (intermediate) rolled 4-2 and played")
            await ann.press("Roll")

            await visitor.page.goto(demo.chat.url)
            await visitor.tap("8/5", "6/5", "Confirm")
            link = visitor.chat.get_by_role("link", name="Open board").last
            await visitor.page.goto(await link.get_attribute("href"))
            await expect(ann.prompt).to_have_text("Bob is to roll.")


@pytest.mark.long
async def test_a_narrow_page_refuses_calmly_and_ends_a_match_only_when_told_to():
    async with demo_page(dice=Script([(3, 1)] * 3)) as demo, visit(demo.chat.url, 360) as visitor:
        page = visitor.page
        await expect(visitor.chat.get_by_text("Things to try")).to_be_in_viewport()
        await visitor.type("roll")
        await visitor.sees("You have already rolled")
        await expect(page.locator("#action-status")).to_have_text("Action completed")
        await expect(page.locator("#inspector-count")).to_be_hidden()

        await visitor.type("challenge", opponent="Ann")
        await visitor.sees("You can't challenge yourself")
        await visitor.type("challenge", level="beginner")
        await visitor.tap("Play on")
        await visitor.type("challenge", opponent="Bob")
        await visitor.become("Bob")
        await visitor.tap("Accept")
        await expect(visitor.chat.get_by_text("voided")).to_have_count(0)
        await visitor.tap("End it")
        await visitor.sees("The match was voided")
        await visitor.sees("Match 3")
        await expect(visitor.chat.get_by_role("button", name="Accept")).to_have_count(0)


async def test_the_clock_runs_while_nothing_is_done():
    async with demo_page() as demo:
        clock = demo.chat.env.bot.core.clock
        before = clock()
        await asyncio.sleep(0.05)
        assert clock() > before
