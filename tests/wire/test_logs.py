"""What the log hides, whoever put it there."""

import logging
import secrets

from bot.commands.run import Discreet


def test_tokens_and_seeds_are_hidden_even_in_a_traceback():
    token, answering, seed = "MTIz.G+x.abc", secrets.token_urlsafe(90), secrets.token_hex(32)
    error = OSError(f"Cannot write to /api/v10/webhooks/12/{answering}/messages: row ({seed}, 7)")
    record = logging.makeLogRecord(
        {"msg": "Bot %s", "args": (token,), "exc_info": (OSError, error, None)}
    )
    assert Discreet(token).format(record).partition(": ")[2].splitlines() == [
        "Bot [hidden]",
        "OSError: Cannot write to /api/v10/webhooks/12/[hidden]/messages: row ([hidden], 7)",
    ]
