"""`backgammon demo`."""

import asyncio
import logging
import sys
import webbrowser
from contextlib import suppress
from importlib.util import find_spec

import click

from bot.language import language_for, languages
from bot.time_limits import in_thread


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="A port on loopback; else any.")
@click.option("--language", help="One to play in, such as tr; else English.")
def demo(port: int | None, language: str | None) -> None:
    """Play in your browser, with no token or account."""
    if not find_spec("simcord"):
        raise click.ClickException("The demo needs the `demo` extra: pip install '.[demo]'")
    if language and not language_for(language):
        known = ", ".join(["en", *languages()])
        raise click.BadParameter(f"Pick one of {known}.", param_hint="--language")
    logging.basicConfig()
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(port, language))


async def _serve(port: int | None, language: str | None) -> None:
    from simcord import SetupError

    from bot.demo.club import demo_page

    try:
        async with demo_page(port, language=language) as (page, suggestions, _channel):
            click.echo(f"Open {page.url}\n\n{suggestions}\n\nCtrl-C ends the demo.")
            if sys.stdout.isatty():
                await in_thread(webbrowser.open, page.url)
            await page.wait_closed()
    except (SetupError, OSError) as error:
        raise click.ClickException(f"Cannot open the demo: {error}") from None
