"""What the browser's board weighs, and how soon a gesture shows, in Chromium.

Run as `python -m scripts.bench_page`. Exits with 1 if a target is missed.
"""

import asyncio
import tempfile

from playwright.async_api import Browser, expect

from bot.engine.events import Kind
from bot.engine.plays import moved, notation
from scripts.targets import Targets, percentile
from tests.browser import chromium
from tests.data import recorded_dice, recorded_match, recorded_moments
from tests.web.club import Club, web_club
from tests.web.drafts import fewest_gestures, open_drafts
from tests.web.tabs import Touch, tab

SLOWED, MATCH = 4, "dueller-03"

targets = Targets()
WEIGHT = targets.add("a first visit, kB", most=100)
AT_ONCE = targets.add("gestures that are on the board by the next frame, with nothing sent")
FRAME = targets.add("95% of gestures' frames take, ms", most=1000 / 60)

# The main thread's time for an event and for the frame after it, without the wait between them.
_WATCH = """() => {
  window.timed = [];
  const places = () => [...document.querySelectorAll(".checker")].map((one) => one.style.transform);
  let before, began;
  for (const type of ["pointerup", "pointermove"]) {
    addEventListener(type, () => {
      before = `${places()} ${document.querySelector("#swap").ariaLabel}`;
      began = performance.now();
    }, true);
    addEventListener(type, ({target}) => {
      if (target.id !== "board") return;
      const [handling, shown] = [performance.now() - began, before];
      requestAnimationFrame(() => {
        const changed = shown !== `${places()} ${document.querySelector("#swap").ariaLabel}`;
        const drawing = performance.now();
        const note = () => timed.push([type, changed, handling + performance.now() - drawing]);
        scheduler.postTask(note, {priority: "user-blocking"});
      });
    });
  }
}"""


async def weigh(club: Club, browser: Browser, link: str) -> None:
    """The sign-in page, the home page and the board, with their headers and its first state."""
    page, sizes = await browser.new_page(), []
    network = await page.context.new_cdp_session(page)
    await network.send("Network.enable")
    network.on("Network.loadingFinished", lambda one: sizes.append(one["encodedDataLength"]))
    page.on(
        "websocket", lambda line: line.on("framereceived", lambda text: sizes.append(len(text)))
    )
    await page.goto(await club.sign_in_link(club.sim.ann))
    await page.wait_for_url(f"{club.site}/")
    await page.goto(link, wait_until="networkidle")
    await expect(page.locator("#near-name")).to_have_text("Ann")
    WEIGHT.check(sum(sizes) / 1000)
    await page.close()


async def time_gestures(club: Club, browser: Browser, link: str) -> None:
    """Ann plays her side of the match by touch, and Bob his in Discord."""
    sim, drafts = club.sim, await open_drafts(browser)
    options = {"reduced_motion": "no-preference", "device_scale_factor": 2}
    async with tab(browser, club, sim.ann, None, Touch, **options) as ann:
        page, sent, quiet = ann.page, [], True
        page.on("websocket", lambda line: line.on("framesent", lambda text: sent.append(text)))
        await page.goto(link)
        await page.evaluate(_WATCH)
        tools = await page.context.new_cdp_session(page)
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        for match, event, _ in recorded_moments(recorded_match(MATCH)):
            if event.kind is Kind.OPEN or match.choiceless():
                continue
            if event.kind is not Kind.MOVE:
                await sim.slash(sim.players[event.seat], event.kind.value)
            elif event.seat:
                await sim.play(sim.bob, notation(event.steps))
            else:
                await expect(page.locator("body")).to_have_attribute(
                    "data-version", f"{match.version}"
                )
                play = match.state, moved(match.state.position, event.steps)
                sent.clear()
                for gesture in (await fewest_gestures(drafts, [play]))[0]:
                    await page.wait_for_timeout(400)
                    await ann.make([gesture])
                await page.wait_for_timeout(400)
                quiet &= all('"look"' in text for text in sent)
                await ann.press("Confirm")
                await expect(page.locator("body")).not_to_have_attribute(
                    "data-version", f"{match.version}"
                )
        timed = await page.evaluate("timed")
    AT_ONCE.check_all([changed and quiet for _, changed, _ in timed])
    for kind, case in (("pointerup", "a tap or a drop"), ("pointermove", "a checker in the hand")):
        times = [time for event, _, time in timed if event == kind]
        FRAME.check(percentile(times, 95), f"{case} (median {percentile(times, 50):.1f})")


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with web_club(f"sqlite:///{folder}/club.db") as club, chromium() as browser:
            recorded = recorded_match(MATCH)
            link = await club.start(*recorded_dice(recorded), length=recorded["length"])
            await weigh(club, browser, link)
            await time_gestures(club, browser, link)


if __name__ == "__main__":
    asyncio.run(main())
    targets.exit()
