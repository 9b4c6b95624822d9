"""The many ways in which people write a play, brought down to one."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from bot.engine.dice import Dice
from bot.language import folded, languages, pgettext, speaking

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
# Japanese puts no space round a word, and its long vowel serves as a dash.
_LETTER = r"[^\W\d_\u3040-\u9fff]"
_ENGLISH = re.compile(r"(?:bar|off|[\W\d])*", re.IGNORECASE)


def visible(text: str) -> str:
    """Drop direction marks and other unseen characters, and make wide letters plain."""
    text = unicodedata.normalize("NFKC", text)
    return "".join(char for char in text if unicodedata.category(char) != "Cf")


def tidy(text: str) -> str:
    """Keep only points, the signs between them, hits and counts. A leading `31:` goes too."""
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


def in_own_words(play: object) -> str:
    """Write a play with the words for bar and off of the language being spoken."""
    # Translators: The bar in a play such as bar/20. It must be among those that can be typed.
    bar = pgettext("in a play", "bar")
    # Translators: Bearing off in a play such as 6/off. It must be among those that can be typed.
    off = pgettext("in a play", "off")
    return str(play).replace("bar", bar).replace("off", off)


def own_words() -> Iterator[tuple[str, str]]:
    """Yield the words of the language being spoken, each with what it means."""
    lists = {
        # Translators: All that players type for the bar in a play such as bar/20, with commas
        # between. Case and accents do not matter. It is never shown.
        "bar": pgettext("typed", "bar"),
        # Translators: All that players type for bearing off in a play such as 6/off, with commas
        # between. Case and accents do not matter. It is never shown.
        "off": pgettext("typed", "off"),
    }
    for meaning, words in lists.items():
        for word in re.split("[,、]", folded(words)):
            if word.strip():
                yield " ".join(word.split()), meaning


def anglicised(text: str) -> str:
    """Put `bar` and `off` for any language's words. Players of two languages share a server."""
    if _ENGLISH.fullmatch(text):
        return text
    pattern, meanings = _vocabulary(tuple(languages()))
    plain, found = pattern.subn(lambda word: meanings[word[0]], folded(text))
    return plain if found else text


@cache
def _vocabulary(known: tuple[str, ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    meanings = {"bar": "bar"}
    for language in known:
        with speaking(language):
            meanings.update(own_words())
    words = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    return re.compile(f"(?<!{_LETTER})(?:{words})(?!{_LETTER})"), meanings
