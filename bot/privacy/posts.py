"""The answers to `/mydata`."""

import gzip
import json
from typing import Any

from bot.chat.posts import Button, Post, Style, Upload
from bot.language import _, ngettext
from bot.privacy.own_data import ALIAS_DAYS

_LARGEST_PLAIN = 8 * 2**20  # Discord takes 10 MiB.


def export_post(data: dict[str, Any]) -> Post:
    """Attach a person's data. Slow for a long history: call it in a thread."""
    text = json.dumps(data, indent=1, ensure_ascii=False).encode()
    upload = (
        Upload("my-data.json", text)
        if len(text) <= _LARGEST_PLAIN
        else Upload("my-data.json.gz", gzip.compress(text))
    )
    note = _("This is all that I store about you. Times are Unix seconds.")
    return Post(note, uploads=[upload])


def erase_question() -> Post:
    return Post(
        _(
            "This resigns your open matches, and erases your name, preferences and places on "
            "leaderboards in every server. Your opponents keep their records, without your name. "
            "It can't be undone.\n"
            "For {days} days I keep a keyed hash of your ID. If you come back in that time, your "
            "results, ratings and limits are yours again. After it, nothing links them to you.",
            days=ALIAS_DAYS,
        ),
        rows=[
            [
                Button(_("Cancel"), "keep-my-data"),
                Button(_("Yes, erase"), "erase-my-data", style=Style.danger),
            ]
        ],
    )


def erased_post(resigned: int) -> Post:
    return Post(
        ngettext(
            "Your data is erased. I resigned {count} open match.",
            "Your data is erased. I resigned {count} open matches.",
            resigned,
        )
    )
