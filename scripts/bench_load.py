"""The real process under load, on the stand-in for Discord. `docs/benchmarks.md` has the method.

Run as `python -m scripts.bench_load`. Exits with 1 if a target is missed.
"""

import asyncio
import gc
import math
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import mean

import click

from scripts.load import stalls
from scripts.load.rig import Rig, record, rig
from scripts.load.traffic import Outcome
from scripts.targets import Targets, percentile, ratio

RATE, FLOOD, FLOOD_SECONDS = 50, 200, 8
STARTS, ROUND_SECONDS, WARM_UP_SECONDS = 3, 20, 10
SIMILAR = 1.2

targets = Targets()
ANSWERED = targets.add("clicks that got their board")
MOST_WITHIN = targets.add("99% answered within, ms", most=100)
SLOWEST = targets.add("slowest, ms", most=3000)
CPU = targets.add("CPU, times the bare bot's", most=4)
MEMORY = targets.add("memory, times the bare bot's", most=2.25)
GROWTH = targets.add("large to small", most=SIMILAR)
FLOODED = targets.add("clicks of a flood that were played or politely refused")
CLEAN = targets.add("logs with no error")

harness_log: list[str] = []


def waits(outcomes: Sequence[Outcome]) -> list[float]:
    """Milliseconds until the board was with Discord, sorted. A refusal is no board."""
    return sorted(
        math.inf if one.refusal or one.shown_after is None else one.shown_after * 1000
        for one in outcomes
    )


async def steady(rigs: Sequence[Rig], rounds: int) -> None:
    large, small, bare = rigs
    for one in rigs:
        await one.play(RATE, WARM_UP_SECONDS)
    before = [(one.cpu, one.workers_cpu, one.kept_waiting, len(one.bot.log)) for one in rigs]
    harness_log.clear()
    # In turns, so that a change in the machine's load falls on all.
    for _ in range(rounds):
        for one in rigs:
            one.outcomes += await one.play(RATE, ROUND_SECONDS / (4 if one is bare else 1))
    cpu = {}
    for one, (own, workers, waited, logged) in zip(rigs, before, strict=True):
        times = waits(one.outcomes)
        cpu[one.name] = (one.cpu - own) / len(times) * 1000
        print(
            f"{one.name}: median {percentile(times, 50):.0f} ms, mean {mean(times):.0f}; "
            f"CPU {cpu[one.name]:.1f} ms each; {one.megabytes():.0f} MB; "
            f"analysis {one.workers_cpu - workers:.0f} s of CPU\n"
            f"  its longest stalls: {stalls.longest(one.bot.log[logged:])}; it waited for a "
            f"core {(one.kept_waiting - waited) / len(times) * 1000:.1f} ms a click"
        )
        for refusal, count in Counter(o.refusal for o in one.outcomes if o.refusal).items():
            print(f"  {count} refused: {refusal}")
        ANSWERED.check_all([wait < math.inf for wait in times], one.name)
        if one is not bare:
            MOST_WITHIN.check(percentile(times, 99), one.name)
            SLOWEST.check(percentile(times, 100), one.name)
    print(f"the stand-in's longest stalls: {stalls.longest(''.join(harness_log))}")
    CPU.check(ratio(cpu[large.name], cpu[bare.name]))
    MEMORY.check(ratio(large.megabytes(), bare.megabytes()))
    GROWTH.check(ratio(mean(waits(large.outcomes)), mean(waits(small.outcomes))), "mean answer")
    GROWTH.check(ratio(cpu[large.name], cpu[small.name]), "CPU")
    GROWTH.check(ratio(large.megabytes(), small.megabytes()), "memory")


async def start(rigs: Sequence[Rig]) -> None:
    large, small, fewer_threads, _ = rigs
    for _ in range(STARTS):
        for one in rigs:
            await one.restart()
    for one in rigs:
        print(f"{one.name}: ready in {one.start_time:.1f} s, with {one.megabytes():.0f} MB")
    GROWTH.check(ratio(large.start_time, small.start_time), "start")
    print(
        "large to small, with a tenth of the threads too: "
        f"start {large.start_time / fewer_threads.start_time:.2f}, "
        f"memory at the start {large.megabytes() / fewer_threads.megabytes():.2f}"
    )


async def flood(large: Rig) -> None:
    outcomes = await large.play(FLOOD, FLOOD_SECONDS)
    served = [wait for wait in waits(outcomes) if wait < math.inf]
    slowest = max(one.acknowledged_after or math.inf for one in outcomes)
    print(
        f"at {FLOOD} a second: {len(served)} played, the slowest in {percentile(served, 100):.0f} "
        f"ms; all acknowledged within {slowest * 1000:.0f} ms"
    )
    FLOODED.check_all(
        [
            "too much to do" in one.refusal if one.refusal else one.shown_after is not None
            for one in outcomes
        ]
    )
    times = waits(await large.play(RATE, 5))
    ANSWERED.check_all([wait < math.inf for wait in times], "just after a flood")


async def soak(large: Rig, clicks: int) -> float:
    """Returns the most memory that it took."""
    level = targets.add("memory, at the end to halfway", most=1.05)
    unburdened = targets.add("matches whose only global requests were new boards")
    await large.bot.start()
    memory, times, began = [], [], time.monotonic()
    for tenth in range(1, 11):
        times += waits(await large.traffic.flat_out(clicks * tenth // 10 - large.traffic.count + 7))
        memory.append(large.megabytes())
        print(f"after {large.traffic.count:,} interactions: {memory[-1]:.1f} MB", flush=True)
    rate = large.traffic.count / (time.monotonic() - began)
    print(f"flat out, with no analysis: {rate:.0f} a second")
    ANSWERED.check_all([wait < math.inf for wait in times], "flat out")
    level.check(ratio(memory[9], memory[4]))
    unburdened.check_all(large.spared_global_requests())
    large.traffic.send_home()
    return large.megabytes("VmHWM")


async def measure(folder: Path, matches: int, rounds: int, clicks: int) -> None:
    originals, tenth = await record(folder), matches // 10
    async with AsyncExitStack() as stack:
        large, small, fewer_threads, bare = [
            await stack.enter_async_context(rig(originals, stored, threads, bare=is_bare))
            for stored, threads, is_bare in (
                (matches, matches, False),
                (tenth, matches, False),
                (tenth, tenth, False),
                (tenth, matches, True),
            )
        ]
        gc.freeze()  # Or the stand-in's own pauses would be measured.
        stalls.watch(harness_log.append)
        peak = await soak(large, clicks) if clicks else 0
        await start([large, small, fewer_threads, bare])
        await fewer_threads.bot.stop()
        await steady([large, small, bare], rounds)
        await small.bot.stop()
        bare_peak = bare.megabytes("VmHWM")
        await bare.bot.stop()
        await flood(large)
        MEMORY.check(ratio(max(peak, large.megabytes("VmHWM")), bare_peak), "at their peaks")
        CLEAN.check_all([" ERROR " not in one.bot.log for one in (large, small, fewer_threads)])


@click.command(help=__doc__)
@click.option("--matches", default=100_000, type=click.IntRange(20_000), show_default=True)
@click.option("--rounds", default=5, type=click.IntRange(1, 10), show_default=True)
@click.option("--clicks", default=50_000, type=click.IntRange(0, 200_000), show_default=True)
def main(matches: int, rounds: int, clicks: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), matches, rounds, clicks))
    targets.exit()


if __name__ == "__main__":
    main()
