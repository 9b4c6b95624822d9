"""Reading a play as a person types it."""

import re
import unicodedata
from itertools import pairwise

from bot.engine.dice import Dice
from bot.engine.illegal import why_illegal
from bot.engine.legs import Leg, named_plays
from bot.engine.plays import Play, legal_plays
from bot.engine.position import BAR, OFF, Position
from bot.engine.refusals import (
    AmbiguousPlayError,
    IllegalPlayError,
    PlayRefusal,
    UnreadablePlayError,
)

LONGEST_TEXT = 100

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
        raise IllegalPlayError(PlayRefusal.NO_PLAY, roll=f"{dice[0]}-{dice[1]}")
    legs, rest = read_legs(tidy(text)) if len(text) <= LONGEST_TEXT else ([], text)
    if rest or not legs:
        kind = PlayRefusal.UNREADABLE if text.strip() else PlayRefusal.NOTHING_TYPED
        raise UnreadablePlayError(kind, example=str(legal[0]))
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
    raise AmbiguousPlayError(PlayRefusal.TWO_WAYS, first=str(plays[0]), second=str(plays[1]))
