"""A player at the board in Chromium, by touch, by mouse or by keyboard."""

from contextlib import asynccontextmanager

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from bot.engine.plays import point_name

PHONE, DESKTOP = (390, 844), (1280, 800)


class Mouse:
    def __init__(self, page):
        self.page = page
        self.prompt, self.note = page.locator("#prompt"), page.locator("#note")

    def point(self, point):
        return self.page.locator(f'[data-point="{point_name(point)}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def centre(self, point):
        box = await self.point(point).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def activate(self, control):
        await control.click()

    async def press(self, *names):
        for name in names:
            await expect(self.button(name)).to_be_enabled()
            await self.activate(self.button(name))

    async def tap(self, point):
        await self.activate(self.point(point))

    async def tap_at(self, piece, times=1):
        """Where it is drawn, whatever lies on top."""
        box = await piece.bounding_box()
        for _ in range(times):
            await self._hit(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    async def _hit(self, x, y):
        await self.page.mouse.click(x, y)

    async def swap(self):
        await self.activate(self.page.locator("#swap"))

    async def lift(self, start, end):
        await self.page.mouse.move(*await self.centre(start))
        await self.page.mouse.down()
        await self.page.mouse.move(*await self.centre(end), steps=3)

    async def drag(self, start, end):
        await self.lift(start, end)
        await self.page.mouse.up()

    async def make(self, gestures):
        for gesture in gestures:
            await (self.swap, self.tap, self.drag)[len(gesture)](*gesture)

    async def steps(self):
        return (await self.page.locator("#steps").text_content()).partition(": ")[2].rstrip(".")

    async def serious_faults(self):
        found = (await Axe().run(self.page)).response["violations"]
        return [
            (one["id"], [node["html"][:100] for node in one["nodes"]])
            for one in found
            if one["impact"] in ("serious", "critical")
        ]


class Touch(Mouse):
    async def activate(self, control):
        await control.tap()

    async def _hit(self, x, y):
        """With a fingertip's width, by which the browser looks for something near."""
        finger = await self.page.context.new_cdp_session(self.page)
        tip = {"x": x, "y": y, "radiusX": 15, "radiusY": 15}
        for kind, points in ("touchStart", [tip]), ("touchEnd", []):
            await finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await finger.detach()

    async def drag(self, start, end):
        finger = await self.page.context.new_cdp_session(self.page)
        (x, y), (to_x, to_y) = await self.centre(start), await self.centre(end)
        for kind, points in (
            ("touchStart", [{"x": x, "y": y}]),
            ("touchMove", [{"x": (x + to_x) / 2, "y": (y + to_y) / 2}]),
            ("touchMove", [{"x": to_x, "y": to_y}]),
            ("touchEnd", []),
        ):
            await finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await finger.detach()


class Keys(Mouse):
    """Never moves the focus but by a key."""

    async def _until_focused(self, control, key):
        for _ in range(30):
            if await control.evaluate("one => one.contains(document.activeElement)"):
                return
            await self.page.keyboard.press(key)
        raise AssertionError(f"{key} never leads to {control}")

    async def activate(self, control):
        await self._until_focused(control, "Tab")
        await self.page.keyboard.press("Enter")

    async def play_steps(self, steps):
        """Stops when the rest is filled in."""
        await self._until_focused(self.page.locator("#zones"), "Tab")
        left = list(steps)
        for done in (await self.steps()).split():
            left.remove(next(one for one in left if str(one).rstrip("*") == done))
        for step in left:
            if await self.button("Confirm").is_enabled():
                return
            await self._until_focused(self.point(step.start), "n")
            await self.page.keyboard.press(str(step.die))


@asynccontextmanager
async def tab(browser, club, who, link, hand=Mouse, size=None, **options):
    """Afterwards it fails if the page had an error, broke its policy or called another host."""
    width, height = size or (PHONE if hand is Touch else DESKTOP)
    options = {"reduced_motion": "reduce", "has_touch": hand is Touch} | options
    context = await browser.new_context(viewport={"width": width, "height": height}, **options)
    page, faults = await context.new_page(), []
    page.on("pageerror", faults.append)
    page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    page.on("request", lambda one: one.url.startswith(club.site) or faults.append(one.url))
    if who:
        await page.goto(await club.sign_in_link(who))
        await page.wait_for_url(f"{club.site}/")
    if link:
        await page.goto(link)
        await expect(page.locator("#near-name")).not_to_be_empty()
    yield hand(page)
    await context.close()
    assert not faults
