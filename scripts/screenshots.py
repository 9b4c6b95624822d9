"""Make the pictures in `docs/images` again, by playing in the demo in Chromium.

Run as `python -m scripts.screenshots`.
"""

import asyncio
import io
import re
from pathlib import Path

from PIL import Image
from playwright.async_api import expect

from bot.demo.club import demo_page
from tests.browser import Visitor, visit
from tests.harness import Script
from tests.web.tabs import Mouse

FOLDER = Path(__file__).parents[1] / "docs" / "images"
PHONE_WIDTH = 390
GAP, WIDEST = 24, 2000

DICE = [(3, 1), (6, 2), (4, 2), (5, 3), (6, 4)]
OPENING = [
    ("Ann", "8/5 6/5", "Confirm"),
    ("Bob", "Roll", "24/18", "13/11", "Confirm"),
    ("Ann", "Roll", "8/4 6/4", "Confirm"),
    ("Bob", "Roll", "13/8", "13/10", "Confirm"),
]


async def picture_of_board(visitor: Visitor, *, whole: bool = True) -> Image.Image:
    """The public board's message, or its picture alone."""
    message = visitor.chat.locator("> article, > * > article").filter(has_text="your turn").last
    await visitor.page.mouse.move(0, 0)
    for image in await message.get_by_role("img", name="Embed").all():
        await expect(image).to_have_js_property("naturalWidth", 880)
    shown = message if whole else message.get_by_role("img", name="Embed").last
    # The page scrolls by itself for a moment after a new message.
    for _ in range(2):
        await shown.scroll_into_view_if_needed()
        await visitor.page.wait_for_timeout(1500)
    return Image.open(io.BytesIO(await shown.screenshot()))


def save(name: str, *pictures: Image.Image) -> None:
    width = sum(picture.width + GAP for picture in pictures) - GAP
    size = width, max(picture.height for picture in pictures)
    sheet, left = Image.new("RGB", size, "#313338"), 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + GAP
    sheet.thumbnail((WIDEST, WIDEST))
    sheet.save(FOLDER / name, quality=88)


async def picture_of_page(hand: Mouse, width: int, height: int) -> Image.Image:
    await hand.page.set_viewport_size({"width": width, "height": height})
    await hand.page.wait_for_timeout(1500)
    await hand.lift(24, 14)
    picture = Image.open(io.BytesIO(await hand.page.screenshot()))
    await hand.page.mouse.move(*await hand.centre(24))
    await hand.page.wait_for_timeout(400)
    await hand.page.mouse.up()
    return picture


async def main() -> None:
    async with (
        demo_page(dice=Script(DICE)) as demo,
        visit(demo.chat.url, PHONE_WIDTH, 1800, scale=2) as visitor,
    ):
        await visitor.type("challenge", opponent="Bob")
        await visitor.become("Bob")
        await visitor.tap("Accept")
        await visitor.become("Ann")
        page = await visitor.page.context.new_page()
        await page.goto(re.findall(r"http\S+", demo.suggestions)[0])
        await expect(page.get_by_text("Who beat whom")).to_be_visible()
        await page.set_viewport_size({"width": 1000, "height": 860})
        save("club.jpg", Image.open(io.BytesIO(await page.screenshot())))
        await page.goto(
            await visitor.chat.get_by_role("link", name="Open board").get_attribute("href")
        )
        for (_, *labels), (following, *_) in zip(OPENING, OPENING[1:] + OPENING, strict=False):
            await visitor.tap(*labels)
            await visitor.become(following)
        turn = [await picture_of_board(visitor)]
        for labels in (["Roll"], ["24/14*"]):
            await visitor.tap(*labels)
            turn.append(await picture_of_board(visitor))
        save("turn.jpg", *turn)

        await visitor.tap("Undo")
        themes = [await picture_of_board(visitor, whole=False)]
        in_discord = await picture_of_board(visitor)
        height = in_discord.height // 2
        save("boards.jpg", await picture_of_page(Mouse(page), height * 8 // 5, height), in_discord)
        pages = [await picture_of_page(Mouse(page), PHONE_WIDTH, 760)]
        for theme in ("night", "contrast"):
            await visitor.type("preferences", theme=theme)
            await page.reload()
            pages.append(await picture_of_page(Mouse(page), PHONE_WIDTH, 760))
            await visitor.type("board")
            themes.append(await picture_of_board(visitor, whole=False))
        save("themes.jpg", *themes)
        save("web-themes.jpg", *pages)

        await visitor.type("preferences", board="text")
        await visitor.type("board")
        save("text-board.jpg", await picture_of_board(visitor))


if __name__ == "__main__":
    asyncio.run(main())
