"""Finding an ID in what was pasted: quotes, markup, a sentence, or a program's whole clipboard."""

import base64
import re
from contextlib import suppress
from urllib.parse import unquote

from bot.engine.position import Position, PositionError
from bot.engine.rules import Variant
from bot.engine.spelling import visible
from bot.formats.refusals import IdRefusal

_XGID = re.compile(
    r"(?<![-A-Za-z])(?P<board>[-a-o][-a-oA-O]{24}[-A-O]):(?P<cube>\d{1,2}):(?P<owner>-1|0|1)"
    r":(?P<turn>-?1):(?P<dice>00|[1-6]{2}|D):(?P<bottom>\d{1,5}):(?P<top>\d{1,5})"
    r":(?P<rules>[0-3]):(?P<length>\d{1,5})(?::(?P<max_cube>\d{1,2}))?(?!:?\d)"
    rf"(?:/(?P<variant>{'|'.join(Variant)})\b)?"
)
_OGID = re.compile(
    r"(?<![0-9A-Za-z])[0-9a-p]{0,30}:[0-9a-p]{0,30}:[BWND?]\d{1,2}[OTPN]:\d{0,2}:[WB]"
    r"(?::[0-9A-Za-z]*)*(?![0-9A-Za-z])"
)
_WORD = r"[A-Za-z0-9+/]+"
_LABELLED = rf"(?i:\b{{}}[-_ ]?ID)[*_ ]*[:=][\s*_`\"']*({_WORD})"
_POSITION_ID = re.compile(r"(?!.[a-z]+$).{13}[AQgw]")
"""Its last four bits are unused. A plain word of fourteen letters is none."""
_MATCH_ID_BITS = 67
# A phone makes one long dash of two hyphens, and Markdown puts a backslash before a sign.
_UNDONE = str.maketrans({"—": "--", "\\": ""} | dict.fromkeys("\u2010\u2012\u2013\u2212", "-"))


def as_written(text: str) -> str:
    """Undoes what a link, a phone or a chat program did to it."""
    return visible(unquote(text)).translate(_UNDONE)


def find_xgid(text: str) -> re.Match[str] | None:
    found = {each[0]: each for each in _XGID.finditer(text)}
    if len(found) > 1:
        raise PositionError(IdRefusal.SEVERAL)
    if not found and re.search(r"(?i)xgid\s*=", text):
        raise PositionError(IdRefusal.DAMAGED_XGID)
    return next(iter(found.values()), None)


def find_ogid(text: str) -> str | None:
    found = {each.rstrip(":") for each in _OGID.findall(text)}
    if len(found) > 1:
        raise PositionError(IdRefusal.SEVERAL)
    if not found and re.search(r"(?i)\bogid\s*[=:]", text):
        raise PositionError(IdRefusal.DAMAGED_OGID)
    return next(iter(found), None)


def find_gnubg_id(text: str) -> tuple[Position, str | None]:
    """The position and its Match ID, if it has one. They may come in either order."""
    words = re.findall(_WORD, text)
    labelled = re.findall(_LABELLED.format("position"), text)
    # In a link, the slashes of the path run on into the ID.
    candidates = labelled or [word[-14:] for word in words if word[-15:-14] in ("", "/")]
    positions = {}
    for word in filter(_POSITION_ID.fullmatch, candidates):
        with suppress(PositionError):
            positions[word] = Position.from_id(word)
    if len(positions) > 1:
        raise PositionError(IdRefusal.SEVERAL)
    if not positions:
        # What was plainly meant as a Position ID is refused with its own fault.
        meant = re.search(_LABELLED.format("position"), text)
        if meant := meant or re.fullmatch(r"\W*([A-Za-z0-9+/]{14})(?:\W+\S{12})?\W*", text):
            Position.from_id(meant[1])
        raise PositionError(IdRefusal.DAMAGED_XGID if "xgid" in text.lower() else IdRefusal.NO_ID)
    ((position_id, position),) = positions.items()
    named = re.search(_LABELLED.format("match"), text)
    named = named or re.search(rf"{re.escape(position_id)}:({_WORD})", text)
    if named and len(named[1]) == 12:
        return position, named[1]
    match_id = next(filter(_may_be_match_id, words), None)
    if named and not match_id:
        raise PositionError(IdRefusal.NO_MATCH_ID)
    return position, match_id


def _may_be_match_id(word: str) -> bool:
    """Tell a match ID from a word of twelve letters, by its last five bits, which are unused."""
    return (
        len(word) == 12 and not int.from_bytes(base64.b64decode(word), "little") >> _MATCH_ID_BITS
    )
