"""Time every slash command, button, page and `backgammon` command, in a usual and a large club.

Run as `python -m scripts.bench_all`. Exits with 1 if a target is missed.
"""

import asyncio
import tempfile
from pathlib import Path
from unittest.mock import patch

import click

from scripts.targets import Targets
from scripts.tour import terminal, visits
from scripts.tour.stopwatch import Stopwatch, Timing
from tests.harness import patience
from tests.web.club import web_club

NOISE = 25
"""Below so many milliseconds, one run says nothing of growth."""

targets = Targets()
COMPLETE = targets.add("commands, buttons and pages that were timed")
QUICK = targets.add("answers within 200 ms of CPU in the usual club")
STEADY = targets.add("at most twice as long in the large club, unless the answer is larger")


async def tour(folder: Path, members: int, matches: int) -> dict[str, Timing]:
    async with web_club(url := f"sqlite:///{folder}/club.db", analysis_workers=1) as club:
        watch = Stopwatch(club)
        await visits.everything(watch, members, matches)
        untimed = watch.untimed()
    await asyncio.to_thread(terminal.everything, watch.timings, url, folder)
    if untimed:
        print("Never reached:", ", ".join(untimed))
    COMPLETE.check_all([True] * len(watch.timings) + [False] * len(untimed), folder.name)
    return watch.timings


async def club_tour(folder: Path, members: int, matches: int) -> dict[str, Timing]:
    """Time only the club's pages and its recap, each at its second visit."""
    async with web_club(f"sqlite:///{folder}/club.db") as club:
        watch, director = Stopwatch(club), club.sim.admin()
        await club.sim.quick_match(*club.sim.players)
        with patch("bot.core.work.TRANSACTION", 900):  # Its past is written in one.
            await visits.past(watch, members, matches)
        await visits.club_pages(watch, director)
        watch.timings.clear()
        await visits.club_pages(watch, director)
    return watch.timings


@click.command()
@click.option("--members", default=40, help="Of the usual club. The large one has ten times more.")
@click.option("--matches", default=2000, help="Likewise.")
@click.option("--club", is_flag=True, help="Only the club's pages and its recap.")
def main(members: int, matches: int, club: bool) -> None:
    visit = club_tour if club else tour
    with tempfile.TemporaryDirectory() as folder, patience():
        for name in ("warm-up", "usual", "large"):
            Path(folder, name).mkdir()
        # Fonts, templates and libraries load at their first use.
        asyncio.run(visit(Path(folder, "warm-up"), 10, 50))
        usual = asyncio.run(visit(Path(folder, "usual"), members, matches))
        large = asyncio.run(visit(Path(folder, "large"), 10 * members, 10 * matches))
    print(f"{'ms of CPU':<48}{'usual':>8}{'large':>8}")
    quick, steady = [], []
    for name, small in sorted(usual.items(), key=lambda item: -item[1].milliseconds):
        big = large.get(name, small)
        quick.append(small.milliseconds <= 200)
        grew = big.milliseconds > max(2 * small.milliseconds, NOISE)
        larger = big.size > 2 * small.size
        steady.append(larger or not grew)
        note = "  a larger answer" if grew and larger else "  grows" if grew else ""
        print(f"{name:<48}{small.milliseconds:8.1f}{big.milliseconds:8.1f}{note}")
    QUICK.check_all(quick)
    STEADY.check_all(steady)
    targets.exit()


if __name__ == "__main__":
    main()
