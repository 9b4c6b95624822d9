"""Count the gestures that a roll takes on the browser's board, with the page's own script.

Run as `python -m scripts.bench_gestures`. Exits with 1 if the target is missed.
"""

import asyncio

from bot.engine.events import Kind
from bot.engine.plays import moved
from scripts.targets import Targets
from tests.browser import chromium
from tests.data import recorded_matches, recorded_moments
from tests.web.drafts import fewest_gestures, open_drafts

targets = Targets()
GESTURES = targets.add("gestures a roll", most=2.7)


async def main() -> None:
    moments = [(m, e) for match in recorded_matches() for m, e, _ in recorded_moments(match)]
    rolls = sum(event.kind is Kind.MOVE for _, event in moments)
    chosen = [(m, e) for m, e in moments if e.kind in (Kind.ROLL, Kind.MOVE) and not m.choiceless()]
    plays = [(m.state, moved(m.state.position, e.steps)) for m, e in chosen if e.kind is Kind.MOVE]
    async with chromium() as browser:
        ways = await fewest_gestures(await open_drafts(browser), plays)
    gestures = len(chosen) + sum(map(len, ways))  # Each also has Roll, or Confirm.
    print(f"{gestures:,} gestures for {rolls:,} rolls")
    GESTURES.check(gestures / rolls)


if __name__ == "__main__":
    asyncio.run(main())
    targets.exit()
