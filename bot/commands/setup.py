"""`backgammon setup`."""

import asyncio
import os
import sys
from pathlib import Path

import click
import discord
from dotenv import set_key

from bot.chat.requests import DISCORD_TROUBLE, bounded
from bot.commands.advice import PORTAL, engine_advice, invite_link, program
from bot.commands.service import SYSTEMD
from bot.commands.settings import checked_token, read_settings
from bot.errors import BackgammonError
from bot.settings import Settings, unquoted, web_address
from bot.web import probe

_USUAL_PORT = 8000
_PORT = click.IntRange(1, 65535)
_WHERE_THE_TOKEN_IS = f"""\
The bot needs a token, which is its password at Discord.
  1. Open {PORTAL} and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token. Change nothing else there.
  3. Paste it here, and press Enter. It will not be shown."""
_ABOUT_THE_BOARD = """
Everything can be played in Discord. The bot can also serve a board in the browser, where
checkers are dragged. That needs a public address, from a tunnel or a domain (docs/hosting.md).
You can add it later, by running this again."""


def _address(text: str) -> str:
    try:
        return text and web_address(text)
    except ValueError as error:
        raise click.BadParameter(f"The address {error}.") from None


@click.command()
@click.option("--token", help="The bot's token. `-` reads it from standard input, unseen.")
@click.option("--web/--no-web", default=None, help="Whether to serve the board in the browser.")
@click.option("--web-port", type=_PORT, help=f"The board's port; else {_USUAL_PORT}.")
@click.option("--public-url", type=_address, metavar="URL", help="The board's public address.")
@click.option("--unchecked", is_flag=True, help="Take that address without trying it.")
def setup(
    token: str | None,
    web: bool | None,
    web_port: int | None,
    public_url: str | None,
    unchecked: bool,
) -> None:
    """Ask for the bot's token, try it, and write `.env`.

    Other settings in that file are kept. With any option, or away from a terminal, it asks only
    for a token that is missing, and leaves the rest as it is.
    """
    if web is False and (web_port or public_url):
        raise click.UsageError("--no-web leaves no use for --web-port or --public-url.")
    if web_port or public_url:
        web = True
    settings = read_settings()
    if token is None and web is None and sys.stdin.isatty():
        application_id = ask_everything(settings)
    else:
        application_id = _set_token(settings, sys.stdin.readline() if token == "-" else token)
        if web:
            port = web_port or settings.web_port or _USUAL_PORT
            url = _own_address(settings) if public_url is None else public_url
            _require_own_port(settings, port)
            if not unchecked and (fault := _fault_of_address(settings, port, url)):
                raise click.ClickException(f"{fault}\nTo take it as it is, add --unchecked.")
            _save(WEB_PORT=str(port), PUBLIC_URL=url)
        elif web is False:
            _switch_board_off(settings)
    click.echo(f"\nThe settings are in {Path('.env').absolute()}.")
    if advice := engine_advice(settings):
        click.echo(advice)
    click.echo(f"Invite the bot to a server: {invite_link(application_id)}")
    click.echo(f"Then start it, or restart it: {program()} run")
    if SYSTEMD.is_dir():
        click.echo(f"Or have it run by itself, after reboots too: {program()} service")


def ask_everything(settings: Settings) -> int:
    """Ask for the token and about the board, and save the answers. Returns the application's ID."""
    application_id = _ask_for_token(settings)
    click.echo(_ABOUT_THE_BOARD)
    if click.confirm("Serve the board in the browser?", default=bool(settings.web_port)):
        _ask_for_address(settings)
    else:
        _switch_board_off(settings)
    return application_id


def _set_token(settings: Settings, token: str | None) -> int:
    if token is None and settings.discord_token:
        token = settings.discord_token.get_secret_value()
    if token is not None:
        return _try_and_save(token)
    if not sys.stdin.isatty():
        raise click.ClickException("There is no terminal to ask at. Give the token with --token.")
    return _ask_for_token(settings)


def _ask_for_token(settings: Settings) -> int:
    present = settings.discord_token.get_secret_value() if settings.discord_token else None
    click.echo(_WHERE_THE_TOKEN_IS)
    question = "Token (Enter keeps the present one)" if present else "Token"
    while True:
        token = click.prompt(question, present, hide_input=True, show_default=False)
        try:
            return _try_and_save(token)
        except click.BadParameter as error:
            click.echo(error.message)


def _try_and_save(pasted: str) -> int:
    """Raises `BadParameter` if another token could do better."""
    try:
        token = checked_token(unquoted(pasted.strip()))
        application = asyncio.run(_application_of(token))
    except (click.ClickException, discord.LoginFailure):
        raise click.BadParameter(
            "Discord does not know that token. Take it from the Bot page: "
            "it is neither the Client Secret nor the Public Key.",
            param_hint="the token",
        ) from None
    except DISCORD_TROUBLE as error:
        raise click.ClickException(f"Cannot reach Discord to try the token: {error}") from None
    _save(DISCORD_TOKEN=token)
    click.echo(f"Discord knows that token. The bot is called {application.name}.")
    return application.id


async def _application_of(token: str) -> discord.AppInfo:
    async with discord.Client(intents=discord.Intents.none()) as client:
        await bounded(client.login)(token)
        assert client.application
        return client.application


def _ask_for_address(settings: Settings) -> None:
    while True:
        port = click.prompt(
            "Its port on this machine", settings.web_port or _USUAL_PORT, type=_PORT
        )
        _require_own_port(settings, port)
        present = _own_address(settings)
        url = click.prompt(
            "Its public address" + ("" if present else " (Enter: for this machine only)"),
            present,
            value_proc=_address,
            show_default=bool(present),
        )
        if fault := _fault_of_address(settings, port, url):
            click.echo(fault)
        if not fault or click.confirm("Keep it all the same?"):
            _save(WEB_PORT=str(port), PUBLIC_URL=url)
            return
        if not click.confirm("Try again?", default=True):
            return


def _own_address(settings: Settings) -> str:
    """Give the address that the host has chosen, and not the default, which follows the port."""
    default = f"http://127.0.0.1:{settings.web_port}"
    return "" if settings.public_url == default else settings.public_url or ""


def _require_own_port(settings: Settings, port: int) -> None:
    if port == settings.monitor_port:
        raise click.ClickException(f"Port {port} is MONITOR_PORT. The board needs another.")


def _fault_of_address(settings: Settings, port: int, url: str) -> str | None:
    url = url or f"http://127.0.0.1:{port}"
    try:
        asyncio.run(probe.try_address(settings.web_host, port, url))
    except BackgammonError as error:
        return str(error)
    click.echo(f"{url} leads to the board.")
    return None


def _switch_board_off(settings: Settings) -> None:
    if settings.web_port:
        _save(WEB_PORT="", PUBLIC_URL="")


def _save(**values: str) -> None:
    """Set these in `.env`, which only its owner may then read."""
    file = Path(".env").resolve()
    try:
        file.touch(0o600)
        file.chmod(0o600)
        for name, value in values.items():
            set_key(file, name, value, quote_mode="never")
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    for name, value in values.items():
        if os.environ.get(name, "") not in ("", value):
            click.echo(f"The environment has another {name}, which overrides .env. Unset it.")
