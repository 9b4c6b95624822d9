"""The running bot's log, which hosts paste into bug reports."""

import logging
import re

from bot.chat.requests import DISCORD_TROUBLE

# A library's error can quote a request's address, or a row with its dice seed.
_SECRETS = r"\b[0-9a-f]{64}\b|(?P<before>/(?:webhooks|interactions)/\d+/)[\w.=-]+"


class Discreet(logging.Formatter):
    """Hides the bot's token, interactions' tokens and dice seeds, in tracebacks too."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = re.compile(f"{re.escape(token)}|{_SECRETS}")

    def format(self, record: logging.LogRecord) -> str:
        return self._secrets.sub(r"\g<before>[hidden]", super().format(record))


def _soften_lost_autocomplete(record: logging.LogRecord) -> bool:
    """discord.py logs a traceback for an answer that came too late, which is nobody's bug."""
    if record.exc_info and isinstance(error := record.exc_info[1], DISCORD_TROUBLE):
        record.levelno, record.levelname = logging.WARNING, "WARNING"
        record.msg, record.args, record.exc_info = "An autocomplete was lost: %s", (error,), None
    return True


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("discord.app_commands.tree").addFilter(_soften_lost_autocomplete)
    # Only our own loggers: at DEBUG the libraries would print all that players send.
    for name in ("bot", "cogs"):
        logging.getLogger(name).setLevel(level)
