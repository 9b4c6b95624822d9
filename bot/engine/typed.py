"""Reading a play as a person types it."""

import re
from itertools import pairwise

from bot.engine.dice import Dice
from bot.engine.illegal import why_illegal
from bot.engine.legs import Leg, named_plays
from bot.engine.plays import Play, legal_plays
from bot.engine.position import BAR, OFF, Position
from bot.engine.refusals import (
    AmbiguousPlayError,
    IllegalPlayError,
    PlayError,
    PlayRefusal,
    UnreadablePlayError,
)
from bot.engine.spelling import anglicised, in_own_words, tidy, without_roll

LONGEST_TEXT = 100

_POINT = r"(?:bar|off|b|o|\d{1,2}(?!\d))"
_TO = r" ?(?:[-/>]|to) ?"
_HIT = r"(?: ?\*|x(?!\d| [1-4](?![\d/>-])))"
"""Old books mark a hit with `x`, but `x2` is a count."""
_STEPS = rf"{_POINT}(?:{_TO}{_POINT}{_HIT}?)+"
# Points with only a space between them go in pairs.
_PAIR = rf"{_POINT} ?{_POINT}(?!{_TO}){_HIT}?"
_ROUTE = re.compile(
    rf"(?:(?P<before>[2-4]) ?x ?)?(?P<route>{_STEPS}|{_PAIR})"
    r"(?: ?(?:\( ?(?P<count>[1-4]) ?\)|x ?(?P<times>[1-4])))?(?: ?\*)? ?"
)
_ONE_CHECKER = re.compile(rf"({_POINT}) ({_POINT}\*?) ({_POINT}\*?)")
_NAMED_POINTS = {"bar": BAR, "b": BAR, "off": OFF, "o": OFF}


def read_legs(text: str) -> tuple[list[Leg], str]:
    """The legs at the start of tidied text, and the rest that could not be read."""
    if three := _ONE_CHECKER.fullmatch(text):
        text = "/".join(three.groups())
    legs: list[Leg] = []
    while found := _ROUTE.match(text):
        stops = re.findall(rf"({_POINT}) ?([*x]?)", re.sub(_TO, "/", found["route"]))
        points = [_NAMED_POINTS[name] if name.isalpha() else int(name) for name, _ in stops]
        route = [
            Leg(start, end, bool(star))
            for (start, end), (_, star) in zip(pairwise(points), stops[1:], strict=True)
        ]
        # No checker goes back, so `8-5-6-5` is two steps.
        if len(route) % 2 and any(leg.start < leg.end for leg in route[1::2]):
            route = route[::2]
        legs += route * int(found["before"] or found["count"] or found["times"] or 1)
        text = text[found.end() :]
    return legs, text


def parse_play(text: str, position: Position, dice: Dice) -> Play:
    """The legal play that the text names. Raises `PlayError` with the reason if there is none."""
    legal = legal_plays(position, dice)
    if not legal:
        raise IllegalPlayError(PlayRefusal.NO_PLAY, roll=f"{dice[0]}-{dice[1]}")
    if not text.strip():
        raise UnreadablePlayError(PlayRefusal.NOTHING_TYPED, example=str(legal[0]))
    whole = tidy(anglicised(text)) if len(text) <= LONGEST_TEXT else ""
    try:
        return _named(whole, position, dice, legal)
    except PlayError:
        if (rest := without_roll(whole, dice)) is None:
            raise
        try:
            return _named(rest, position, dice, legal)
        except IllegalPlayError:
            # In `4-2 8-3`, the fault may as well lie in a play of two steps.
            if "/" in rest or not whole.startswith(f"{2 * min(dice)}-{min(dice)}"):
                raise
        except UnreadablePlayError:
            pass
        raise


def _named(tidied: str, position: Position, dice: Dice, legal: list[Play]) -> Play:
    legs, rest = read_legs(tidied)
    if rest or not legs:
        raise UnreadablePlayError(PlayRefusal.UNREADABLE, example=str(legal[0]))
    plays = named_plays(legs, position, dice, legal)
    if not plays:
        raise why_illegal(legs, position, dice, legal)
    if len(plays) == 1:
        return plays[0]
    named = {leg.end for leg in legs}
    quiet = [play for play in plays if all(s.end in named for s in play.steps if s.hit)]
    # A star where no blot stands may well mean the hit on the way.
    stray_star = any(leg.starred and position.points[leg.end] != -1 for leg in legs)
    if len(quiet) == 1 and not stray_star:
        return quiet[0]
    raise AmbiguousPlayError(
        PlayRefusal.TWO_WAYS, first=in_own_words(plays[0]), second=in_own_words(plays[1])
    )
