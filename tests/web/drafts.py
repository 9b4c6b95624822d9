"""The page's own `draft.js` in Chromium, asked which gestures make a play."""

import json
from pathlib import Path

import bot.play.pages
from bot.engine.draft import step_graph

_STATIC = Path(bot.play.pages.__file__).parent / "static"

# For each result that gestures can reach, the fewest that do. Taps are tried before drags.
_SEARCH = """
window.Draft = (await import("./draft.js")).Draft;
window.ways = (graph, points, dice, wanted) => {
  const found = {}, seen = new Set(), pending = [[Draft.of(graph, points, dice), []]];
  for (const [draft, way] of pending) {
    if (draft.whole) found[draft.points] ??= way;
    if (wanted && found[wanted]) break;
    const tries = Array.from({length: 26}, (_, point) => [draft.tap(point), [point]]);
    for (const start of new Set(draft.next.map(([start]) => start)))
      for (const end of draft.reach(start).keys())
        tries.push([draft.drag(start, end), [start, end]]);
    tries.push([draft.swapped(), []]);
    for (const [after, gesture] of tries) {
      const moment = after && `${after.points} ${after.dice}`;
      if (after && !seen.has(moment)) pending.push([after, [...way, gesture]]);
      seen.add(moment);
    }
  }
  return wanted ? found[wanted] : found;
};
"""


async def open_drafts(browser):
    """A page with nothing but that script. Every request is answered here, off the network."""
    page = await browser.new_page()
    await page.route("**/*.js", lambda r: r.fulfill(path=_STATIC / r.request.url.split("/")[-1]))
    await page.route("**/", lambda route: route.fulfill(content_type="text/html", body=""))
    await page.goto("http://127.0.0.1/")
    await page.evaluate(f"async () => {{{_SEARCH}}}")
    return page


async def _ask(page, questions):
    asked = [
        (step_graph(state.position, state.dice), state.position.points, state.dice, wanted)
        for state, wanted in questions
    ]
    script = "text => JSON.stringify(JSON.parse(text).map(one => ways(...one)))"
    return json.loads(await page.evaluate(script, json.dumps(asked)))


async def fewest_gestures(page, plays):
    """For each state and position after it: taps `[point]`, drags `[start, end]` and swaps `[]`."""
    return await _ask(page, [(state, after.points) for state, after in plays])


async def results_within_reach(page, states):
    found = await _ask(page, [(state, None) for state in states])
    return [{tuple(map(int, points.split(","))) for points in one} for one in found]
