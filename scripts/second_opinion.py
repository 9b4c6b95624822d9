"""GNU Backgammon's 2-ply `analyse match`, as a verdict on each event of a match."""

import json
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from bot.analysis.advice import CubeEquities
from bot.analysis.judge import moments_of
from bot.analysis.rating import NO_DIFFERENCE, cube_counts
from bot.analysis.sage import Sage
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.record import GameRecord
from bot.formats.mat import MatchFile, write_mat
from tests.gnubg import run_gnubg

# Timed from inside, so that gnubg's start and its reading of the file are not held against it.
_SCRIPT = """
import json, time, gnubg
began = time.process_time()
gnubg.command("analyse match")
seconds = time.process_time() - began
match = gnubg.match(analysis=1, boards=0, statistics=0, verbose=1)
with open({answer!r}, "w") as file:
    json.dump(dict(seconds=seconds, games=[game["game"] for game in match["games"]]), file)
"""

_sage = cache(Sage)


@dataclass(frozen=True)
class Opinion:
    loss: float = 0.0
    counts: bool = False
    """By the rules of PR, applied to gnubg's own figures."""


def second_opinion(games: Sequence[GameRecord]) -> tuple[list[Opinion], float]:
    """An opinion for each of `moments_of(games)`, and gnubg's CPU seconds. For matches only."""
    analysed = analyse_match(write_mat(MatchFile(("a", "b"), games[0].start.rules, tuple(games))))
    opinions = [
        opinion
        for game, turns in zip(games, analysed["games"], strict=True)
        for opinion in _opinions(game, turns)
    ]
    return opinions, analysed["seconds"]


def analyse_match(mat: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        match, script, answer = (Path(folder, name) for name in ("a.mat", "a.py", "a.json"))
        match.write_text(mat, encoding="utf-8")
        script.write_text(_SCRIPT.format(answer=str(answer)))
        run_gnubg("set threads 1", f"import mat {match}", f"load python {script}", timeout=3600)
        return json.loads(answer.read_text())


def _opinions(game: GameRecord, turns: list[Any]) -> Iterator[Opinion]:
    """gnubg keeps a roll with its play, and the figures for a take with the double before it."""
    turns = [turn for turn in turns if turn["action"] in ("move", "double")]
    index = 0
    for state, event in moments_of([game]):
        analysis = turns[index].get("analysis", {}) if index < len(turns) else {}
        if event.kind is Kind.MOVE:
            assert sorted(turns[index]["dice"]) == sorted(state.dice or ()), "out of step"
            yield _on_play(analysis)
        elif event.kind in (Kind.OPEN, Kind.RESIGN) or "nd-cubeful-eq" not in analysis:
            yield Opinion()
        else:
            yield _on_cube(analysis, state, event)
        index += event.kind in (Kind.MOVE, Kind.TAKE, Kind.DROP)


def _on_play(analysis: Any) -> Opinion:
    equities = [play["score"] for play in analysis.get("moves", [])]
    if len(equities) < 2:
        return Opinion()
    loss = equities[0] - equities[analysis["imove"]]
    return Opinion(loss, equities[0] - min(equities) >= NO_DIFFERENCE)


def _on_cube(analysis: Any, state: State, event: Event) -> Opinion:
    # These come as match-winning chances. Both programs use the Kazaross-XG2 table.
    won, lost = (_sage().match_chance(state, equity) for equity in (1, -1))
    equities = CubeEquities(
        *((2 * analysis[f"{key}-cubeful-eq"] - won - lost) / (won - lost) for key in ("nd", "dt"))
    )
    return Opinion(equities.loss(event.kind), cube_counts(equities, event.kind))
