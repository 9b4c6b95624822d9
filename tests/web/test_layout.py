"""What a player can read on a phone, in Chromium."""

import pytest
from playwright.async_api import expect

from tests.web.tabs import Touch, tab
from tests.web.test_report import club, finished  # noqa: F401

pytestmark = pytest.mark.long

PHONES = [(320, 568), (360, 740), (740, 360)]

# The words and scores that are split over two lines, or that anything hides a part of.
_UNREADABLE = r"""all => all.flatMap((element) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), found = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (const { 0: word, index } of node.data.matchAll(/\d+[–-]\d+|\p{L}+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [box, ...more] = range.getClientRects();
      let cut = more.length > 0;
      for (let over = node.parentElement; box && over; over = over.parentElement) {
        const { top, right, bottom } = over.getBoundingClientRect();
        const outside = box.top < top - 3 || box.bottom > bottom + 3 || box.right > right + 1;
        cut ||= outside && getComputedStyle(over).overflowX !== "visible";
      }
      if (cut) found.push(word);
    }
  }
  return found;
})"""
_TOLD = "#title, #terms, .who p, #news, #prompt, #controls button"


async def assert_readable(player, selector, sizes=PHONES):
    for width, height in sizes:
        await player.page.set_viewport_size({"width": width, "height": height})
        await player.page.wait_for_timeout(50)
        assert await player.page.locator(selector).evaluate_all(_UNREADABLE) == [], (width, height)


@pytest.mark.parametrize("language", ["en", "de", "el"])
async def test_an_offer_a_games_end_and_a_line_can_be_read_whole(club, browser, language):  # noqa: F811
    sim, told = club.sim, f"{_TOLD}, #story p:last-child"
    link = await club.start((3, 1), (1, 3), (6, 5), (3, 1), (4, 2), (6, 1), length=7, rated=False)
    await sim.slash(sim.bob, "resign", value="gammon")
    await sim.slash(sim.ann, "preferences", language=language)
    elsewhere, _ = await club.boards(link)
    async with tab(browser, club, sim.ann, link, Touch) as ann:
        page, news = ann.page, ann.page.locator("#news")
        main, back = page.locator("#buttons .primary"), page.locator("#buttons button").first
        await assert_readable(ann, _TOLD)
        await elsewhere.do("accept")
        await sim.play(sim.bob, "8/5 6/5")
        await page.goto(club.site)
        await assert_readable(ann, ".cards a")
        await page.goto(link)
        await expect(news).to_contain_text("Ann")
        await assert_readable(ann, told)

        await main.tap()
        await expect(ann.prompt).to_contain_text("6-5")
        await ann.drag(24, 13)
        await main.tap()
        await page.locator("#beside button").tap()
        await expect(news).to_contain_text("Bob")
        await assert_readable(ann, told)
        await main.tap()
        await expect(ann.prompt).to_contain_text("4-2")
        await assert_readable(ann, told)
        await ann.tap(4)
        await main.tap()
        await expect(page.locator("#title")).to_contain_text("2")
        await back.tap()
        await expect(news).to_contain_text("1")
        await assert_readable(ann, told)
        await sim.slash(sim.bob, "double")
        await expect(news).not_to_contain_text("1")
        await expect(news).not_to_be_empty()
        await assert_readable(ann, _TOLD)


async def test_no_width_splits_a_score(club, browser):  # noqa: F811
    sim, link = club.sim, await club.start((3, 1), length=1)
    await sim.slash(sim.bob, "resign")
    await (await club.boards(link))[0].do("accept")
    widths = [(width, 640) for width in range(280, 440, 4)]
    async with tab(browser, club, sim.ann, link) as ann:
        await expect(ann.page.locator("#verdict")).to_have_text("Ann wins the match 1–0.")
        await assert_readable(ann, "#verdict", widths)
        await ann.page.goto(club.site)
        await assert_readable(ann, ".cards a", widths)


async def test_the_german_report_keeps_its_words_and_shows_what_a_tap_chose(club, browser):  # noqa: F811
    sim, link = club.sim, await finished(club)
    await sim.slash(sim.ann, "analyse")
    await sim.slash(sim.ann, "preferences", language="de")
    async with tab(browser, club, sim.ann, link, Touch) as ann:
        page, shown = ann.page, "#controls button, #prompt, #sides"
        for size in PHONES:
            await assert_readable(ann, shown, [size])
            for dot, played in (1, "Gespielt: Doppel"), (0, "Gespielt: 6/2"):
                await page.locator("#graph").evaluate("one => one.scrollIntoView(false)")
                await ann.tap_at(page.locator("#graph circle").nth(dot))
                await expect(page.locator("#judgement")).to_contain_text(played)
                await expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)
                await expect(page.locator("#judgement")).to_be_in_viewport(ratio=0.5)
        await ann.press("Neu versuchen")
        await assert_readable(ann, shown)
