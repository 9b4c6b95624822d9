"""Time `legal_plays` against Open Sage's C++ generator, and count the taps that a roll takes.

Run as `python -m scripts.bench_plays`. Exits with 1 if a target is missed.
"""

import time
from collections.abc import Callable

import bgsage

from bot.engine import legal_plays
from bot.engine.events import Kind
from bot.engine.plays import moved
from scripts.targets import Targets, ratio
from tests.data import recorded_matches, recorded_moments
from tests.tapping import shortest_taps

ROUNDS = 5

targets = Targets()
SPEED = targets.add("CPU time, times bgsage's", most=5)
TAPS = targets.add("taps a roll", most=3)


def cpu_time(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def main() -> None:
    moments = [(m, e) for match in recorded_matches() for m, e, _ in recorded_moments(match)]
    rolls = [(m.state.position, m.state.dice) for m, event in moments if event.kind is Kind.MOVE]
    boards = [([-position.points[0], *position.points[1:]], dice) for position, dice in rolls]
    ours = theirs = 0.0
    for _ in range(ROUNDS):
        ours += cpu_time(lambda: sum(len(legal_plays(*roll)) for roll in rolls))
        theirs += cpu_time(lambda: sum(len(bgsage.possible_moves(b, *d)) for b, d in boards))
    each = 1e6 / ROUNDS / len(rolls)
    print(f"{len(rolls)} rolls: legal_plays {ours * each:.0f} µs, bgsage {theirs * each:.0f} µs")
    SPEED.check(ratio(ours, theirs))

    taps = 0
    for match, event in moments:
        state = match.state
        if event.kind not in (Kind.ROLL, Kind.MOVE) or match.choiceless():
            continue
        taps += 1  # Roll, or Confirm.
        if event.kind is Kind.MOVE:
            made = moved(state.position, event.steps)
            ways = shortest_taps(state.position, state.dice)
            taps += next(len(labels) for play, labels in ways.items() if play.after == made)
    TAPS.check(ratio(taps, len(rolls)))
    targets.exit()


if __name__ == "__main__":
    main()
