"""Names as they are stored and shown."""

import re

# They would turn the rest of a line round. Joiners stay, as emoji and some scripts need them.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f]")


def tidy(text: str) -> str:
    """A user's text on one line, with single spaces and no direction marks."""
    return " ".join(_CONTROLS.sub(" ", _DIRECTION_MARKS.sub("", text)).split())
