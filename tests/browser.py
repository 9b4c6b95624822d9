"""The demo's page in a real Chromium."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.data import missing

expect.set_options(timeout=30_000)


class Visitor:
    def __init__(self, page):
        self.page = page
        self.chat = page.get_by_role("log")

    async def sees(self, text):
        await expect(self.chat.get_by_text(text).last).to_be_visible()

    async def settled(self, action):
        """Do something that the bot answers, and wait for that."""
        async with self.page.expect_response("**/api/action", timeout=60_000):
            await action
        await self.page.wait_for_timeout(300)

    async def tap(self, *labels):
        for label in labels:
            await self.settled(self.chat.get_by_role("button", name=label, exact=True).last.click())

    async def become(self, name):
        picker = self.page.get_by_label("Viewing as", exact=True)
        await self.settled(picker.select_option(label=name))

    async def type(self, command, required=None, **options):
        await self.page.get_by_placeholder("Message #backgammon").fill(f"/{command}")
        await self.page.get_by_role("option", name=f"/{command}").first.click()
        for name, value in ({None: required} if required else options).items():
            if name:
                await self.page.get_by_role("option", name=name).first.click()
            await self.page.keyboard.type(value)
            await self.page.wait_for_timeout(500)
            await self.page.keyboard.press("Enter" if name == "opponent" else "Tab")
        send = self.page.get_by_role("button", name="Send")
        await expect(send).to_be_in_viewport(ratio=1)
        await self.settled(send.click())


@asynccontextmanager
async def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or missing("Chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program)
        yield browser
        await browser.close()


@asynccontextmanager
async def visit(url, width=1100, height=1000, scale=1):
    async with chromium() as browser:
        size = {"width": width, "height": height}
        context = await browser.new_context(viewport=size, device_scale_factor=scale)
        page = await context.new_page()
        await page.goto(url)
        yield Visitor(page)
