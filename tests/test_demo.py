import asyncio
import re

import pytest
from playwright.async_api import expect

from bot.core.limits import Rate
from bot.demo.club import demo_page
from bot.ratings import leaderboard
from bot.ratings.leaderboard import Ranking
from tests.browser import visit
from tests.harness import Script, text_of
from tests.web.tabs import Mouse


async def quick_game(visitor):
    await visitor.tap("Quick game")
    await visitor.become("Bob")
    await visitor.tap("Accept")
    await visitor.become("Ann")


@pytest.mark.long
async def test_a_quick_game_and_then_the_computer_are_played_in_a_real_browser():
    dice = Script([(3, 1), (6, 5), (5, 2), (6, 1), (4, 2)])
    async with demo_page(dice=dice) as demo, visit(demo.chat.url, 360) as visitor:
        await expect(visitor.chat.get_by_text("Things to try")).to_be_in_viewport()
        await quick_game(visitor)
        await visitor.type("roll")
        await visitor.sees("You have already rolled")
        await expect(visitor.page.locator("#inspector-count")).to_be_hidden()
        await visitor.tap("8/5", "6/5", "Confirm")
        await visitor.become("Bob")
        await visitor.type("move", "24/13")
        await visitor.sees("Bob rolled 6-5 and played")
        await expect(visitor.chat.get_by_role("img").last).to_have_js_property("naturalWidth", 880)

        await visitor.type("challenge", level="world-class")
        await visitor.tap("Play on")
        await expect(visitor.chat.get_by_text("voided")).to_have_count(0)
        await visitor.type("challenge", level="world-class")
        await visitor.tap("End it")
        await visitor.tap("13/7", "8/7", "Confirm")
        await visitor.sees("Computer (world-class) rolled 4-2 and played")


@pytest.mark.long
async def test_a_play_in_the_browser_shows_on_the_discord_page_that_was_left_open():
    async with demo_page(dice=Script([(3, 1), (6, 5)])) as demo, visit(demo.chat.url) as visitor:
        await quick_game(visitor)
        board = visitor.chat.get_by_role("link", name="Open board").last
        page = await visitor.page.context.new_page()
        await page.goto(re.search(r"http\S+", demo.suggestions)[0])
        await expect(page.get_by_text("Who beat whom")).to_be_visible()
        await page.goto(await board.get_attribute("href"))
        ann = Mouse(page)
        await expect(ann.prompt).to_have_text("You are to play 3-1.")
        await ann.make([(8, 5), (6, 5)])
        await ann.press("Confirm")
        await visitor.sees("Ann rolled 3-1 and played")


async def test_the_club_has_a_past_and_its_limits_refill_while_nothing_is_done():
    async with demo_page() as demo:
        bot = demo.chat.env.bot
        table = await leaderboard.page(bot.core, bot.guilds[0].id, 0, Ranking.RATING, False, 1)
        assert len(table.places) == 7
        assert "Daily puzzle" in text_of(demo.channel.history()[0])
        once = Rate(1, 0.05)
        bot.core.limits.spend(once, "Ann")
        await asyncio.sleep(0.06)
        bot.core.limits.spend(once, "Ann")
