"""The many ways in which people write a play, brought down to one."""

import re
import unicodedata

from bot.engine.dice import Dice

_ALIKE = str.maketrans(
    dict.fromkeys("\u2044\u2215\\", "/")
    | dict.fromkeys("\u2212\u30fc\u0640~", "-")
    | dict.fromkeys("→⇒⟶➔➜➝➞➡⮕►▶»", ">")
    | dict.fromkeys("\u2217\u066d✱", "*")
    | dict.fromkeys("×\u0445", "x")
    | {face: str(number) for number, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
)
_WORDS = r"(?<![a-z])(?:{})(?![a-z])".format
_REWRITES = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        # Markup round the whole. Its stars are no hits, and its tildes no dashes.
        (r"^(\*+|-+)(.+)\1$", r"\2"),
        # What a program's list of plays has before and after one.
        (r"^\d{1,3}[.)]\s+(?:(?:cube(?:ful|less) )?\d-ply|xg roller\+*|rollout|book)?", ""),
        (r"\beq\.?\s*:.*|[(\[]\s*[-+]?\d[.,]\d{3,}\s*[)\]]", ""),
        (_WORDS("twice"), "(2)"),
        (r"(?<= )([2-4]) ?x(?=$|.*[2-4] ?x$)", r"(\1)"),
        (_WORDS("hits?|hitting"), "*"),
        ("/?" + _WORDS("and|then|from|the|i|moves?|plays?|roll(?:s|ed)?|best"), " "),
        (r"^\W*[1-6] ?[-/,]? ?[1-6][\s)\]*]*:", ""),
        (r"[-=]+>|-{2,}", "-"),
        # Quotes, brackets, commas of any script, `!?` and emoji all just part the steps.
        (r"(\(\s*[1-4]\s*\)|\([1-4]?$)|[^\w/>*-]|_", r"\1 "),
        # In `24/18 - 13/11` and `24-18 / 13-11` the spaced sign joins two steps.
        (r"(\w/\w+\*?) +- +(?=\w+/)|(\w-\w+\*?) +/ +(?=\w+-)", r"\1\2 "),
        (r"\s+", " "),
    )
]


def visible(text: str) -> str:
    """Without direction marks and other unseen characters, and with wide letters as plain ones."""
    text = unicodedata.normalize("NFKC", text)
    return "".join(char for char in text if unicodedata.category(char) != "Cf")


def tidy(text: str) -> str:
    """Only points, the signs between them, hits and counts. A leading `31:` goes too."""
    if not text.isascii():
        text = "".join(map(_plain, visible(text)))
    text = text.lower().translate(_ALIKE).strip()
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    return text.strip()


def without_roll(tidied: str, dice: Dice) -> str | None:
    """What follows, if the text begins with these dice. `4-2` may be a step all the same."""
    found = re.fullmatch(r"([1-6])(?: ?- ?| )?([1-6]) (?:[->] )?([\dbo].*)", tidied)
    return found[3] if found and sorted(map(int, found.group(1, 2))) == sorted(dice) else None


def _plain(char: str) -> str:
    if char.isdecimal():
        return str(int(char))
    return "-" if unicodedata.category(char) == "Pd" else char
