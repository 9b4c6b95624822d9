"""Time `/progress` over 100 analysed matches and over 1,000, and sort the recorded plays by kind.

Run as `python -m scripts.bench_progress`. Exits with 1 if the larger is more than twice as slow.
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import bgsage

from bot.analysis.analyst import Analyst
from bot.analysis.levels import Depth
from bot.analysis.rating import Errors
from bot.analysis.topics import Topic, topic_of
from bot.core.database.documents import to_json
from bot.engine.events import Kind
from bot.engine.record import games_of
from bot.engine.rules import Rules
from scripts.targets import Targets, ratio
from tests.data import recorded_events, recorded_matches, recorded_moments
from tests.harness import patience, simulation, text_of
from tests.study.records import played_again

ROUNDS = 40

targets = Targets()
GROWTH = targets.add("1,000 matches to 100", most=2)


async def real_reports(count: int) -> list[str]:
    """One recorded match's, with its sums scattered so that the graph has a shape."""
    recorded, analyst = recorded_matches()[0], Analyst(1)
    games = games_of(Rules(recorded["length"]), recorded_events(recorded))
    report = await analyst.analyse(games, Depth.QUICK, 0)
    await analyst.close()
    own, other = report.players
    print(f"Each match has {own.errors.decisions} decisions of the player's.")
    chance = random.Random(1)

    def scattered(errors: Errors) -> Errors:
        return Errors(errors.lost * chance.expovariate(1), errors.decisions)

    varied = (
        replace(own, checker=scattered(own.checker), cube=scattered(own.cube)) for _ in range(count)
    )
    return [to_json(replace(report, players=(one, other))) for one in varied]


async def main(folder: Path) -> None:
    texts = await real_reports(1000)
    async with simulation(f"sqlite:///{folder}/club.db") as sim:
        askers = {100: sim.ann, 1000: sim.cat}
        for asker in askers.values():
            await sim.quick_match(asker, sim.bob)
        for match_id, (count, asker) in enumerate(askers.items(), 1):
            await played_again(sim.core, texts[:count], match_id)
            started = time.process_time()
            await sim.slash(asker, "progress")
            print(f"Filing {count:,} older reports, once: {time.process_time() - started:.1f} s")
        times = defaultdict(list)
        for _ in range(ROUNDS):
            for count, asker in askers.items():
                started = time.process_time()
                answer = (await sim.slash(asker, "progress")).response
                times[count].append(time.process_time() - started)
                assert f"in {count} analysed matches" in text_of(answer)
                assert answer.attachments
    small, large = (1000 * statistics.median(taken) for taken in times.values())
    GROWTH.check(ratio(large, small), f"{large:.0f} to {small:.0f} ms")


def kinds() -> None:
    """Open Sage names each side's plan, which is another question, so this is no target."""
    plans: dict[Topic, list[set[str]]] = defaultdict(list)
    for recorded in recorded_matches():
        for match, event, _ in recorded_moments(recorded):
            if event.kind is Kind.MOVE:
                sides = match.state.position, match.state.position.turned()
                boards = ([-side.points[0], *side.points[1:]] for side in sides)
                plans[topic_of(match.state)].append(set(map(bgsage.classify_game_plan, boards)))
    plays = sum(map(len, plans.values()))
    print(f"{plays:,} plays. Each kind's share, and how often either side has each plan:")
    for topic, found in plans.items():
        counts = Counter(plan for pair in found for plan in pair).most_common()
        shares = ", ".join(f"{plan} {count / len(found):.0%}" for plan, count in counts)
        print(f"  {topic} {len(found) / plays:.0%}: {shares}")


if __name__ == "__main__":
    kinds()
    with tempfile.TemporaryDirectory() as scratch, patience(20):
        asyncio.run(main(Path(scratch)))
    targets.exit()
