from bot.demo import demo_page
from tests.browser import expect, visit
from tests.harness import Script


async def test_two_friends_and_then_the_computer_are_played_in_a_real_browser():
    dice = Script([(3, 1), (6, 5), (6, 1), (4, 2)])
    async with demo_page(dice=dice) as demo, visit(demo.url) as visitor:
        await visitor.tap("8/5", "6/5", "Confirm")
        await visitor.become("Bob")
        await visitor.tap("Roll")
        await visitor.type("move", "24/13")
        await visitor.sees("Bob rolled 6-5 and played")
        await expect(visitor.chat.get_by_role("img").last).to_have_js_property("naturalWidth", 880)

        await visitor.type("challenge", level="world-class")
        await visitor.tap("13/7", "8/7", "Confirm")
        await visitor.sees("Computer (world-class) rolled 4-2 and played")
