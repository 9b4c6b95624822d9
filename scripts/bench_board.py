"""Draw real positions with our renderer and with GNU Backgammon, and compare the CPU time.

Run as `python -m scripts.bench_board`. Exits with 1 if a target is missed.
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import mean

from PIL import Image

from bot.formats import gnubg_id
from bot.render.board import scene_png
from bot.render.scene import Scene, Theme
from scripts.targets import Targets, percentile, ratio
from tests.data import recorded_matches
from tests.render.scenes import recorded_scenes

WARM_UP, ROUNDS, BOARDS_A_ROUND = 500, 4, 25

targets = Targets()
SPEED = targets.add("times as fast as gnubg", least=8)
SIZE = targets.add("largest picture, kB", most=50)
WIDTH = targets.add("width, pixels", least=880)


def run_gnubg(gnubg: str, scenes: list[Scene], export: bool) -> tuple[float, list[int]]:
    """The CPU seconds of one gnubg process that sets up each scene, and its pictures' sizes."""
    with tempfile.TemporaryDirectory() as folder:
        commands = ["set export png size 8", "set player 0 human", "set player 1 human"]
        for number, scene in enumerate(scenes):
            position_id, match_id = gnubg_id(scene.state).split(":")
            commands += [f"set matchid {match_id}", f"set board {position_id}"]
            commands += [f"export position png {number}.png"] * export
        Path(folder, "commands").write_text("\n".join(commands) + "\n")
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(
            [gnubg, "-t", "-q", "-r", "-s", folder, "-c", "commands"],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
        )
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        sizes = [picture.stat().st_size for picture in Path(folder).glob("*.png")]
    if export and len(sizes) != len(scenes):
        sys.exit(f"gnubg drew {len(sizes)} of {len(scenes)} positions.")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, sizes


def real_scenes(count: int) -> list[Scene]:
    """Scenes with all their marks, in any theme and with either home side."""
    chance = Random(0)
    scenes = [
        scene
        for recorded in recorded_matches()[::3]
        for scene in recorded_scenes(recorded)
        if not scene.state.result
    ]
    return [
        replace(scene, theme=chance.choice(list(Theme)), home_left=chance.random() < 0.5)
        for scene in chance.sample(scenes, count)
    ]


def main() -> None:
    gnubg = shutil.which("gnubg", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if gnubg is None:
        sys.exit("GNU Backgammon (gnubg) is not installed.")
    boards = ROUNDS * BOARDS_A_ROUND
    scenes = real_scenes(WARM_UP + boards)
    # A running bot has its sprites cached. The timed scenes are not among these.
    start = time.process_time()
    pictures = [scene_png(scene) for scene in scenes[boards:]]
    warming = time.process_time() - start

    ours = theirs = 0.0
    their_sizes: list[int] = []
    # In turns, so that a change in the machine's load falls on both.
    for first in range(0, boards, BOARDS_A_ROUND):
        batch = scenes[first : first + BOARDS_A_ROUND]
        start = time.process_time()
        pictures += [scene_png(scene) for scene in batch]
        ours += time.process_time() - start
        seconds, sizes = run_gnubg(gnubg, batch, export=True)
        theirs += seconds - run_gnubg(gnubg, batch, export=False)[0]
        their_sizes += sizes

    sizes = [len(picture) for picture in pictures]
    width, height = Image.open(BytesIO(pictures[0])).size
    print(f"{boards} positions, {width}×{height}")
    print(f"gnubg: {theirs / boards * 1000:.1f} ms, {mean(their_sizes) / 1000:.0f} kB a board")
    print(f"ours:  {ours / boards * 1000:.1f} ms, {mean(sizes) / 1000:.0f} kB a board")
    print(f"ours, the first {WARM_UP} after a start: {warming / WARM_UP * 1000:.1f} ms a board")
    SPEED.check(ratio(theirs, ours))
    SIZE.check(percentile(sizes, 100) / 1000)
    WIDTH.check(width)
    targets.exit()


if __name__ == "__main__":
    main()
