"""GNU Backgammon's rollouts of chosen plays, or of a cube action."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.analysis.advice import CubeEquities
from bot.engine import parse_play
from bot.engine.events import Kind
from bot.engine.game import State
from bot.engine.plays import Play
from bot.formats import gnubg_id
from tests.gnubg import run_gnubg

TRIALS = 216
TURNS = 11
_PLAY = re.compile(r"^ *\d+\. (?:Cubeful 0-ply|(Rollout)) +(.+?) +Eq\.: +(\S+)", re.MULTILINE)
_CUBE = re.compile(r"^\d\. (No (?:re)?double|(?:Red|D)ouble, take) +(\S+)", re.MULTILINE)


def equities(state: State, choices: Sequence[Play | Kind], seed: int) -> list[float]:
    """Give what each choice is worth to whoever makes it. All have the same dice."""
    if state.dice:
        return _of_plays(state, choices, seed)
    printed = _run(replace(state, doubled=False), seed, "hint", "analyse rollout cube", "hint")
    assert "Rollout details" in printed, printed
    found = {name.startswith("No"): float(equity) for name, equity in _CUBE.findall(printed)}
    cube = CubeEquities(no_double=found[True], take=found[False])
    worth: dict[object, float] = {Kind.ROLL: cube.no_double, Kind.DOUBLE: cube.double}
    worth |= {answer: -equity for answer, equity in cube.answers.items()}
    return [worth[choice] for choice in choices]


def _of_plays(state: State, plays: Sequence[Play | Kind], seed: int) -> list[float]:
    assert state.dice
    dice, hint = state.dice, f"hint {len(state.plays)}"
    listed: list[Play | Kind] = [
        parse_play(text, state.position, dice)
        for _, text, _ in _PLAY.findall(_run(state, seed, hint))
    ]
    places = " ".join(str(listed.index(play) + 1) for play in plays)
    printed = _run(state, seed, hint, f"analyse rollout move {places}", hint)
    found: dict[object, float] = {
        parse_play(text, state.position, dice): float(equity)
        for rolled_out, text, equity in _PLAY.findall(printed)
        if rolled_out
    }
    return [found[play] for play in plays]


def _run(state: State, seed: int, *commands: str) -> str:
    printed: str = run_gnubg(
        "set threads 1",
        "set output digits 5",
        "set output mwc off",
        "set evaluation chequerplay evaluation plies 0",
        f"set rollout trials {TRIALS}",
        f"set rollout seed {seed}",
        "set rollout cubedecision plies 0",
        "set rollout truncation enable on",
        f"set rollout truncation plies {TURNS}",
        "set rollout truncation chequerplay plies 2",
        "set rollout truncation cubedecision plies 2",
        f"new match {state.rules.length}",
        f"set gnubgid {gnubg_id(state)}",
        *commands,
        timeout=3600,
    )
    return printed
