"""The legal plays that fit what has been typed so far."""

import re
from collections import Counter
from contextlib import suppress

from bot.engine.dice import Dice, dice_to_play
from bot.engine.legs import Leg, walks
from bot.engine.plays import Play, legal_plays, point_name, single_steps, without
from bot.engine.position import Position
from bot.engine.refusals import PlayError
from bot.engine.spelling import anglicised, tidy, without_roll
from bot.engine.typed import LONGEST_TEXT, parse_play, read_legs

_SPELLINGS = {"bar": ("bar", "25"), "off": ("off", "0")}


def suggest_plays(text: str, position: Position, dice: Dice) -> list[Play]:
    """Plays that contain the typed steps in any order; the last may be unfinished.

    The order is by the points alone, so it says nothing of which play is best.
    """
    typed = tidy(anglicised(text[:LONGEST_TEXT]))
    plays = sorted(
        legal_plays(position, dice),
        key=lambda play: sorted(play.steps, reverse=True),
        reverse=True,
    )
    found: list[Play] = []
    with suppress(PlayError):
        found.append(parse_play(text, position, dice))
    rest = without_roll(typed, dice)
    for steps in [typed] if rest is None else [typed, rest]:
        for legs in _readings(steps, finished=text.endswith((" ", ",")), position=position):
            results = _results_with(legs, position, dice, plays)
            found += [play for play in plays if play.points in results]
    return list(dict.fromkeys(found))


def _readings(typed: str, *, finished: bool, position: Position) -> list[list[Leg]]:
    """Find each list of legs that the text could become: `13/1` may yet be `13/10`."""
    typed = re.sub(r"\s*(\([1-4]?|x)$", "", typed)
    stem = re.sub(r"(?<=\s)t$", "to", typed)
    if ending := re.search(r"(\d+|(?<![a-z])(ba?r?|of?f?))$", stem):
        stem, begun = stem[: ending.start()], ending[0]
    else:
        begun = ""
    names = [
        name
        for name in map(point_name, range(25, -1, -1))
        if any(
            spelling == begun or (spelling.startswith(begun) and not (finished and begun))
            for spelling in _SPELLINGS.get(name, (name,))
        )
    ]
    # The very point that was typed goes before those that only begin like it.
    names.sort(key=lambda name: name != begun)
    texts = [typed]
    for name in names:
        texts.append(f"{stem} {name}")
        if begun:
            texts += [f"{stem} {name}/{point_name(end)}" for end in range(24, -1, -1)]
    readings: dict[tuple[Leg, ...], None] = {}
    for candidate in texts:
        legs, rest = read_legs(" ".join(candidate.split()))
        if not rest and all(leg.start > leg.end for leg in legs):
            readings[tuple(legs)] = None
    if not begun and () in readings:
        return [[]]
    return [list(legs) for legs in readings if _has_checkers(legs, position)]


def _has_checkers(legs: tuple[Leg, ...], position: Position) -> bool:
    return len(legs) <= 4 and all(leg.start <= position.rearmost for leg in legs)


def _results_with(
    legs: list[Leg], position: Position, dice: Dice, plays: list[Play]
) -> set[tuple[int, ...]]:
    """The results of all plays that walk the legs, with any other steps around and between."""
    if not legs:
        return {play.points for play in plays}
    results: set[tuple[int, ...]] = set()
    seen = set()
    # The legs may need other steps first, as when a checker must enter.
    pending = [(position.points, dice_to_play(dice), tuple(legs))]
    while pending:
        points, left, rest = moment = pending.pop()
        if moment in seen:
            continue
        seen.add(moment)
        if not rest:
            results.add(points)
        elif _within_reach(rest, left):
            for index, leg in enumerate(rest):
                others = rest[:index] + rest[index + 1 :]
                for walk in walks(points, left, [leg]):
                    unused = Counter(left) - Counter(step.die for step in walk.steps)
                    pending.append((walk.points, tuple(unused.elements()), others))
        else:
            continue
        for die in set(left):
            pending += [
                (tuple(after), without(left, die), rest) for _, after in single_steps(points, die)
            ]
    return results


def _within_reach(legs: tuple[Leg, ...], dice: tuple[int, ...]) -> bool:
    return len(legs) <= len(dice) and sum(leg.start - leg.end for leg in legs) <= sum(dice)
