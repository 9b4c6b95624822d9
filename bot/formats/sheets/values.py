"""Numbers and players as people write them in a cell."""

import re
import unicodedata

from bot.formats.sheets.refusals import CellRefusal, SheetError
from bot.formats.sheets.sheet import Who

STARTS_A_FORMULA = tuple("=+-@＝＋－＠")  # noqa: RUF001 - some spreadsheets read the wide forms too
LONGEST_NAME = 80
_RATINGS = {"least": 100, "most": 4000}

_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]"
)
_GROUPED = re.compile(r"([1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_PLAIN = re.compile(r"\d+(?:[.,]\d*)?(?:e\+?\d{1,2})?")
_UNIT = re.compile(r"^(?:div(?:ision)?\.?|\+) ?|[ -]?(?:p|pts?|points?|pointer)\.?$")
_ID = re.compile(r"<@!?([0-9]{15,19})>|'?([0-9]{15,19})")
_ROUNDED = re.compile(r"\d[.,]?\d*e\+?1[5-9]|\d{15,}[.,]0+|\d{1,3}([., ]\d{3}){5,6}", re.IGNORECASE)
# A formula, a spreadsheet's error, a role or a channel, a dash.
_NO_NAME = re.compile(r"=.*|#(N/A|[A-Z/0]+[!?])|<[@#].*|[-–—?]+")


def clean(cell: str) -> str:
    """Put a cell on one line, without the marks that guard it from a spreadsheet."""
    text = " ".join(_UNSEEN.sub("", unicodedata.normalize("NFC", cell[:200])).split())
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def wrong(kind: CellRefusal, text: str, **values: object) -> SheetError:
    if not text:
        return SheetError(CellRefusal.EMPTY)
    return SheetError(kind, text=text if len(text) <= 40 else f"{text[:40]}…", **values)


def _number(text: str, least: int, most: int) -> float | None:
    """Read a number. In `1.650` and `1,650` thousands go first, if they are in range."""
    text = _UNIT.sub("", unicodedata.normalize("NFKC", text).casefold().removeprefix("'"))
    readings = []
    if grouped := _GROUPED.fullmatch(text):
        readings.append(float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"))
    if _PLAIN.fullmatch(text):
        readings.append(float(text.replace(",", ".")))
    return next((one for one in readings if least <= one <= most), None)


def rating(text: str) -> float:
    if (number := _number(text, **_RATINGS)) is None:
        raise wrong(CellRefusal.NOT_A_RATING, text, **_RATINGS)
    return number


def whole(text: str, least: int, most: int) -> int:
    if (number := _number(text, least, most)) is None or not number.is_integer():
        raise wrong(CellRefusal.NOT_WHOLE, text, least=least, most=most)
    return int(number)


def score(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"([0-9]{1,2}) ?[-–:] ?([0-9]{1,2})", text)):
        raise wrong(CellRefusal.NOT_A_SCORE, text)
    return int(found[1]), int(found[2])


def player(text: str) -> Who:
    if (found := _ID.fullmatch(text)) and 0 < (user_id := int(found[1] or found[2])) < 2**63:
        return Who(str(user_id), user_id)
    if _ROUNDED.fullmatch(text):
        raise wrong(CellRefusal.ROUNDED_ID, text)
    if text.startswith("'") and text[1:].startswith(STARTS_A_FORMULA):
        return Who(text[1:].removeprefix("@")[:LONGEST_NAME] or text)
    name = text.removeprefix("@").removesuffix("#0")
    if not name or len(name) > LONGEST_NAME or _NO_NAME.fullmatch(name):
        raise wrong(CellRefusal.NOT_A_PLAYER, text)
    return Who(name)
