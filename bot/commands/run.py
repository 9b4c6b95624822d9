"""`backgammon run`."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import click
import discord

from bot.app import create_bot
from bot.commands.settings import read_settings
from bot.errors import BackgammonError
from bot.settings import Settings
from bot.ui.permissions import WANTED


@click.command()
def run() -> None:
    """Connect to Discord and serve matches."""
    settings = read_settings()
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise click.ClickException("DISCORD_TOKEN is not set. Put it in the environment or .env.")
    if not (token.isascii() and token.isprintable()):
        raise click.ClickException("DISCORD_TOKEN holds characters that no token has.")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Only our own loggers: at DEBUG the libraries would print tokens and dice seeds.
    logging.getLogger("bot").setLevel(settings.log_level)
    try:
        asyncio.run(_serve(settings, token))
    except discord.LoginFailure:
        raise click.ClickException(
            "Discord refused DISCORD_TOKEN. Reset it on the Bot page of the developer portal."
        ) from None
    except (aiohttp.ClientError, discord.HTTPException, discord.ConnectionClosed) as error:
        raise click.ClickException(f"Cannot connect to Discord: {error}") from None
    except BackgammonError as error:
        raise click.ClickException(str(error)) from None


async def _serve(settings: Settings, token: str) -> None:
    bot = create_bot(settings)
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async def connect() -> None:
        await bot.login(token)
        assert bot.application_id
        invite = discord.utils.oauth_url(bot.application_id, permissions=WANTED)
        click.echo(f"Invite the bot to a server: {invite}")
        await bot.connect()

    serving, stopping = asyncio.create_task(connect()), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
        if serving.done():
            serving.result()
    finally:
        await bot.close()
