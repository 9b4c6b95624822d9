"""The real process under load, on the stand-in for Discord. `docs/load.md` has the method.

Run as `python -m scripts.bench_load`. Exits with 1 if a target is missed.
"""

import asyncio
import gc
import math
import pickle
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import mean

import click

from bot.engine.game import Rules
from bot.engine.record import games_of
from scripts.load.rig import Rig, rig
from scripts.load.stock import store_originals
from scripts.load.stretches import stretches
from scripts.load.traffic import Outcome
from tests.data import recorded_dice, recorded_events, recorded_matches

RATE, FLOOD, FLOOD_SECONDS = 50, 200, 8
STARTS, ROUND_SECONDS, WARM_UP_SECONDS = 3, 20, 10
SIMILAR, LEVEL = 1.2, 1.05

missed: list[str] = []


def target(what: str, figure: float, most: float) -> None:
    if figure > most:
        missed.append(what)
    print(f"{what}: {round(figure, 2):g} (at most {most:g}){'  MISSED' * (figure > most)}")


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
    before = [(one.cpu, one.workers_cpu) for one in rigs]
    # In turns, so that a change in the machine's load falls on all.
    for _ in range(rounds):
        for one in rigs:
            one.outcomes += await one.play(RATE, ROUND_SECONDS / (4 if one is bare else 1))
    cpu = {}
    for one, (own, workers) in zip(rigs, before, strict=True):
        times = waits(one.outcomes)
        cpu[one.name] = (one.cpu - own) / len(times) * 1000
        print(
            f"{one.name}: {len(times)} clicks; median {times[len(times) // 2]:.0f} ms, "
            f"mean {mean(times):.0f}, 99% {times[len(times) * 99 // 100]:.0f}, "
            f"slowest {times[-1]:.0f}; CPU {cpu[one.name]:.1f} ms each; "
            f"{one.megabytes():.0f} MB; analysis {one.workers_cpu - workers:.0f} s of CPU"
        )
    times = waits(large.outcomes)
    target("99% answered within, ms", times[len(times) * 99 // 100], 250)
    target("slowest, ms", times[-1], 3000)
    target("CPU an interaction, ms", cpu[large.name], 12)
    print(f"CPU, times the bare bot's: {cpu[large.name] / cpu[bare.name]:.1f}")
    target("mean answer, large to small", mean(times) / mean(waits(small.outcomes)), SIMILAR)
    target("CPU, large to small", cpu[large.name] / cpu[small.name], SIMILAR)
    target("memory, large to small", large.megabytes() / small.megabytes(), SIMILAR)


async def start(rigs: Sequence[Rig]) -> None:
    large, small, fewer_threads, _ = rigs
    for _ in range(STARTS):
        for one in rigs:
            await one.restart()
    for one in rigs:
        print(f"{one.name}: ready in {one.start_time:.1f} s, with {one.megabytes():.0f} MB")
    target("start, large to small", large.start_time / small.start_time, SIMILAR)
    print(
        "large to small, with a tenth of the threads too: "
        f"start {large.start_time / fewer_threads.start_time:.2f}, "
        f"memory at the start {large.megabytes() / fewer_threads.megabytes():.2f}"
    )


async def flood(large: Rig) -> None:
    outcomes = await large.play(FLOOD, FLOOD_SECONDS)
    served = [wait for wait in waits(outcomes) if wait < math.inf]
    refused = sum("too much to do" in (one.refusal or "") for one in outcomes)
    slowest = max(one.acknowledged_after or math.inf for one in outcomes)
    print(
        f"at {FLOOD} a second: {len(served)} played, the slowest in {served[-1]:.0f} ms; "
        f"{refused} refused politely; all acknowledged within {slowest * 1000:.0f} ms"
    )
    target("neither played nor refused", len(outcomes) - len(served) - refused, 0)
    times = waits(await large.play(RATE, 5))
    print(f"just after it, at {RATE} a second: median {times[len(times) // 2]:.0f} ms")


async def soak(large: Rig, clicks: int) -> None:
    await large.bot.start()
    memory, failures, began = [], 0, time.monotonic()
    for tenth in range(1, 11):
        outcomes = await large.traffic.flat_out(clicks * tenth // 10 - large.traffic.count + 7)
        failures += waits(outcomes).count(math.inf)
        memory.append(large.megabytes())
        print(f"after {large.traffic.count:,} interactions: {memory[-1]:.1f} MB", flush=True)
    rate = large.traffic.count / (time.monotonic() - began)
    print(f"flat out, with no analysis: {rate:.0f} a second")
    target("clicks that got no board", failures, 0)
    target("memory, at the end to halfway", memory[9] / memory[4], LEVEL)
    target("most memory, MB", large.megabytes("VmHWM"), 200)
    during, after = large.global_requests()
    target("global requests while a match is played", during, 0)
    print(f"global requests after {len(large.traffic.left_at)} pairs had left their match: {after}")
    large.traffic.send_home()


def write_recordings(folder: Path) -> None:
    recorded = recorded_matches()
    games = games_of(Rules(recorded[0]["length"]), recorded_events(recorded[0]))
    dice = [list(recorded_dice(one)) for one in recorded]
    (folder / "recorded.pickle").write_bytes(pickle.dumps((dice, games)))


async def measure(folder: Path, matches: int, rounds: int, clicks: int) -> None:
    write_recordings(folder)
    originals, tenth = await store_originals(folder / "originals.db", stretches()), matches // 10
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
        if clicks:
            await soak(large, clicks)
        await start([large, small, fewer_threads, bare])
        await fewer_threads.bot.stop()
        await steady([large, small, bare], rounds)
        await small.bot.stop()
        await bare.bot.stop()
        await flood(large)
        target("most memory in the flood, MB", large.megabytes("VmHWM"), 200)
        target("errors in the log", large.bot.log.count(" ERROR "), 0)


@click.command(help=__doc__)
@click.option("--matches", default=100_000, type=click.IntRange(20_000), show_default=True)
@click.option("--rounds", default=5, type=click.IntRange(1, 10), show_default=True)
@click.option("--clicks", default=50_000, type=click.IntRange(0, 200_000), show_default=True)
def main(matches: int, rounds: int, clicks: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), matches, rounds, clicks))
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
