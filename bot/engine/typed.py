"""Reading a play as a person types it, and saying why when it is not legal."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.engine.dice import Dice, dice_to_play
from bot.engine.plays import Play, Step, legal_plays, point_name, single_steps, without
from bot.engine.position import BAR, HOME, OFF, Position
from bot.errors import BackgammonError

LONGEST_TEXT = 100


class PlayError(BackgammonError, ValueError):
    """A typed play that cannot be made."""


class UnreadablePlayError(PlayError):
    pass


class IllegalPlayError(PlayError):
    pass


class AmbiguousPlayError(PlayError):
    pass


class Leg(NamedTuple):
    """One checker's way between two named points, by any number of dice."""

    start: int
    end: int
    starred: bool = False

    def __str__(self) -> str:
        return f"{point_name(self.start)}/{point_name(self.end)}"


_POINT = r"(?:bar|off|b|o|\d{1,2}(?!\d))"
_TO = r"\s*(?:->|[-/>→–—]|to)\s*"
_ROUTE = re.compile(
    rf"(?P<route>{_POINT}(?:{_TO}{_POINT}(?:\s*\*)?)+)"
    r"(?:\s*(?:\(\s*(?P<count>[1-4])\s*\)|[x×]\s*(?P<times>[1-4])))?\*?[\s,;.]*"
)
_NAMED_POINTS = {"bar": BAR, "b": BAR, "off": OFF, "o": OFF}


def tidy(text: str) -> str:
    """The text in plain lower case, without a leading roll such as `31:`."""
    text = unicodedata.normalize("NFKC", text).lower().strip().strip("`")
    return re.sub(r"^[1-6]-?[1-6]\s*:\s*", "", text)


def read_legs(text: str) -> tuple[list[Leg], str]:
    """The legs at the start of tidied text, and the rest that could not be read."""
    legs: list[Leg] = []
    while found := _ROUTE.match(text):
        stops = re.findall(rf"({_POINT})\s*(\*?)", re.sub(_TO, "/", found["route"]))
        points = [_NAMED_POINTS[name] if name.isalpha() else int(name) for name, _ in stops]
        route = [
            Leg(start, end, bool(star))
            for (start, end), (_, star) in zip(pairwise(points), stops[1:], strict=True)
        ]
        legs += route * int(found["count"] or found["times"] or 1)
        text = text[found.end() :]
    return legs, text


def parse_play(text: str, position: Position, dice: Dice) -> Play:
    """The legal play that the text names. Raises `PlayError` with the reason if there is none."""
    legal = legal_plays(position, dice)
    if not legal:
        raise IllegalPlayError(f"{dice[0]}-{dice[1]} cannot be played here.")
    legs, rest = read_legs(tidy(text)) if len(text) <= LONGEST_TEXT else ([], text)
    if rest or not legs:
        problem = "I can't read that as a play." if text.strip() else "No play was typed."
        raise UnreadablePlayError(
            f"{problem} Give each checker's points, from and to, such as `{legal[0]}`."
        )
    plays = _named_plays(legs, position, dice, legal)
    if not plays:
        raise IllegalPlayError(_why_not(legs, position, dice, legal))
    if len(plays) == 1:
        return plays[0]
    named = {leg.end for leg in legs}
    quiet = [play for play in plays if all(s.end in named for s in play.steps if s.hit)]
    # A star where no blot stands may well mean the hit on the way.
    stray_star = any(leg.starred and position.points[leg.end] != -1 for leg in legs)
    if len(quiet) == 1 and not stray_star:
        return quiet[0]
    choices = " or ".join(f"`{play}`" for play in plays)
    raise AmbiguousPlayError(f"That checker can go two ways. Which do you mean: {choices}?")


def _named_plays(
    legs: Sequence[Leg], position: Position, dice: Dice, legal: Sequence[Play]
) -> list[Play]:
    by_result = {play.points: play for play in legal}
    plays: dict[Play, None] = {}
    for typed in walks(position.points, dice_to_play(dice), legs):
        if play := by_result.get(typed.points):
            # `6/off` with 6-1 can stand for `6/5/off`; the record needs every die.
            plays.setdefault(typed if len(typed.steps) == len(play.steps) else play)
    return list(plays)


def walks(
    points: Sequence[int], dice: tuple[int, ...], legs: Sequence[Leg], made: tuple[Step, ...] = ()
) -> Iterator[Play]:
    """Every way to walk all the legs with these dice, which need not use them all."""
    if not legs:
        yield Play(made, tuple(points))
        return
    if len(legs) > len(dice):
        return
    for die in dict.fromkeys(dice):
        for step, after in single_steps(points, die):
            for leg in dict.fromkeys(legs):
                if leg.start == step.start and leg.end <= step.end:
                    rest = list(legs)
                    rest.remove(leg)
                    if leg.end < step.end:
                        rest.append(Leg(step.end, leg.end))
                    yield from walks(after, without(dice, die), rest, (*made, step))


def _why_not(legs: Sequence[Leg], position: Position, dice: Dice, legal: Sequence[Play]) -> str:
    if any(max(leg.start, leg.end) > BAR for leg in legs):
        return "The points run from 24 down to 1, as numbered on your board."
    if any(leg.start <= leg.end for leg in legs):
        mirrored = [Leg(BAR - leg.start, BAR - leg.end) for leg in legs]
        meant = _named_plays(mirrored, position, dice, legal)
        hint = f" Counted from your side, that is `{meant[0]}`." if meant else ""
        return f"Checkers move from high numbers to low ones, as numbered on your board.{hint}"
    return (
        _fault_on_board(legs, position)
        or _fault_of_unused_dice(legs, position, dice, legal)
        or _fault_of_distance(legs, position, dice)
    )


def _fault_on_board(legs: Sequence[Leg], position: Position) -> str | None:
    checkers = Counter(position.checkers)
    for leg in sorted(legs, reverse=True):
        if checkers[BAR] and leg.start != BAR:
            return "A checker on the bar must enter before any other moves. Start with `bar/`."
        if not checkers[leg.start]:
            place = "the bar" if leg.start == BAR else f"the {leg.start}-point"
            had = position.checkers.get(leg.start)
            return f"You have {f'only {had}' if had else 'no checker'} on {place}."
        if leg.end != OFF and position.points[leg.end] < -1:
            return f"The {leg.end}-point is blocked: your opponent holds it."
        checkers[leg.start] -= 1
        checkers[leg.end] += 1
    if checkers[OFF] and max(+checkers) > HOME:
        return "You can bear off only when all your checkers are home, on points 6 to 1."
    return None


def _fault_of_unused_dice(
    legs: Sequence[Leg], position: Position, dice: Dice, legal: Sequence[Play]
) -> str | None:
    if not any(walks(position.points, dice_to_play(dice), legs)):
        return None
    playable, example = len(legal[0].steps), f"For example: `{legal[0]}`."
    if dice[0] == dice[1]:
        return f"A double plays four times, and you must play {playable} of them here. {example}"
    if playable == 2:
        return f"Both dice can be played, so you must play both. {example}"
    return f"Only one die can be played, so it must be the larger, the {max(dice)}. {example}"


def _fault_of_distance(legs: Sequence[Leg], position: Position, dice: Dice) -> str:
    to_play = dice_to_play(dice)
    for leg in legs:
        for order in (to_play, to_play[::-1]):
            stops = [leg.start - sum(order[:used]) for used in range(1, len(order) + 1)]
            way = stops[: stops.index(leg.end)] if leg.end in stops else []
            blocked = [point for point in way if position.points[point] < -1]
            if blocked and not any(walks(position.points, to_play, [leg])):
                other = f" and the {leg.start - order[1]}-point" if dice[0] != dice[1] else ""
                return (
                    f"`{leg}` is blocked on the way: "
                    f"your opponent holds the {blocked[0]}-point{other}."
                )
    roll = f"double {dice[0]}s" if dice[0] == dice[1] else f"a {max(dice)} and a {min(dice)}"
    reason = f"`{' '.join(map(str, legs))}` can't be played with {roll}."
    if any(leg.end == OFF and leg.start < min(position.rearmost, max(dice)) for leg in legs):
        return f"{reason} A larger die bears a checker off only if none stands on a higher point."
    return f"{reason} Each die moves one checker exactly that many points."
