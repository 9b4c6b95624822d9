"""`backgammon run`, and its log, which hosts paste into bug reports."""

import asyncio
import gc
import logging
import re
import signal
import sys
from contextlib import suppress

import click
import discord

from bot.app import create_bot
from bot.chat.connection import wait_to_log_in
from bot.chat.requests import DISCORD_TROUBLE
from bot.commands.advice import TOKEN_REFUSED, engine_advice, invite_link
from bot.commands.settings import read_settings, read_token
from bot.core.database.opening import file_of
from bot.errors import BackgammonError
from bot.settings import Settings

# A library's error can quote a request's address, or a row with its dice seed.
_SECRETS = r"\b[0-9a-f]{64}\b|(?P<before>/(?:webhooks|interactions)/\d+/)[\w.=-]+"
try:
    from uvloop import new_event_loop
except ImportError:  # It has no build for this machine.
    from asyncio import new_event_loop

_OFFER = "The bot has no token yet. Set it up now?"
_CLOSED_FOR_TOKEN = 4004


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


@click.command()
def run() -> None:
    """Connect to Discord and serve matches."""
    settings = read_settings()
    at_terminal = sys.stdin and sys.stdin.isatty()
    if not settings.discord_token and at_terminal and click.confirm(_OFFER, default=True):
        from bot.commands.setup import ask_everything  # Its web server would stay in memory.

        ask_everything(settings)
        settings = read_settings()
    token = read_token(settings)
    start_logging(settings.log_level, token)
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_serve(settings, token))
    except discord.LoginFailure:
        raise click.ClickException(TOKEN_REFUSED) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection for good, with code {error.code}."
        refused = error.code == _CLOSED_FOR_TOKEN
        raise click.ClickException(TOKEN_REFUSED if refused else closed) from None
    except (*DISCORD_TROUBLE, discord.GatewayNotFound) as error:
        raise click.ClickException(f"Cannot connect to Discord: {error}") from None
    except BackgammonError as error:
        raise click.ClickException(str(error)) from None


async def _settle_memory() -> None:
    """Keep the code and the cache of servers out of collections, each of which stops all play."""
    gc.unfreeze()  # After a new login, the old cache is among them.
    gc.collect()
    gc.freeze()
    # With the usual thresholds every turn is interrupted by a small one. A full one takes 0.3 s
    # with 2,000 boards open, and now comes every few minutes at their busiest.
    gc.set_threshold(5000, 10, 100)


async def _serve(settings: Settings, token: str) -> None:
    bot = create_bot(settings)
    if bot.core.database.sqlite:
        file_of(bot.core.database)  # One in memory would lose every match at the next stop.
    bot.add_listener(_settle_memory, "on_ready")
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async def connect() -> None:
        await bot.login(token)
        assert bot.application_id
        click.echo(f"Invite the bot to a server: {invite_link(bot.application_id)}")
        if advice := engine_advice(settings):
            click.echo(advice)
        await wait_to_log_in(bot)
        await bot.connect()

    serving, stopping = asyncio.create_task(connect()), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
        if serving.done():
            serving.result()
    finally:
        # This ends a start that is under way. Shards that are up go on until the bot closes.
        serving.cancel()
        await asyncio.wait([serving])
        await bot.close()
