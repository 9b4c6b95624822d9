"""`backgammon run`."""

import asyncio
import gc
import signal
from contextlib import suppress

import click
import discord

from bot.app import create_bot
from bot.chat.logins import wait_to_log_in
from bot.chat.permissions import WANTED
from bot.chat.requests import DISCORD_TROUBLE
from bot.commands.logs import start_logging
from bot.commands.settings import read_settings, read_token
from bot.core.database.opening import file_of
from bot.errors import BackgammonError
from bot.settings import Settings

try:
    from uvloop import new_event_loop
except ImportError:  # It has no build for this machine.
    from asyncio import new_event_loop

_TOKEN_REFUSED = "Discord refused DISCORD_TOKEN. Reset it on the Bot page of the developer portal."
_CLOSED_FOR_TOKEN = 4004


@click.command()
def run() -> None:
    """Connect to Discord and serve matches."""
    settings = read_settings()
    token = read_token(settings)
    start_logging(settings.log_level, token)
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_serve(settings, token))
    except discord.LoginFailure:
        raise click.ClickException(_TOKEN_REFUSED) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection for good, with code {error.code}."
        refused = error.code == _CLOSED_FOR_TOKEN
        raise click.ClickException(_TOKEN_REFUSED if refused else closed) from None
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
        invite = discord.utils.oauth_url(bot.application_id, permissions=WANTED)
        click.echo(f"Invite the bot to a server: {invite}")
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
