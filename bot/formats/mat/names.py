"""Any display name, made safe for a score line."""

import re
import unicodedata

_LONGEST_NAME = 31
"""In bytes. GNU Backgammon cuts there, even inside a character."""
_EMOJI_JOINER = "\u200d"


def one_line(text: str, size: int) -> str:
    """The visible part of the text with single spaces, in at most `size` bytes."""
    visible = "".join(
        char
        for char in " ".join(unicodedata.normalize("NFC", text).split())
        if char == _EMOJI_JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return " ".join(visible.encode()[:size].decode(errors="ignore").split())


def written_names(players: tuple[str, str]) -> tuple[str, str]:
    """The names as a file has them: never empty and never equal."""
    # A colon starts the score, a comma a rating and a semicolon a comment.
    left, right = (
        one_line(re.sub("[:,;]", " ", name), _LONGEST_NAME) or f"Player {number}"
        for number, name in enumerate(players, 1)
    )
    if left != right:
        return left, right
    mark = " (3)" if left.endswith("(2)") else " (2)"
    return left, one_line(right, _LONGEST_NAME - len(mark)) + mark
