"""`backgammon copy`."""

import asyncio

import click

from bot.commands.store import transfer
from bot.core.database.opening import opened
from bot.errors import BackgammonError
from bot.settings import known_database


@click.command()
@click.argument("source_url")
@click.argument("target_url")
def copy(source_url: str, target_url: str) -> None:
    """Copy the whole club to an empty database.

    Each URL is written like DATABASE_URL. The source is not changed. Stop the bot first: what is
    played after the copy begins is not in it.
    """
    for name, url in (("SOURCE_URL", source_url), ("TARGET_URL", target_url)):
        try:
            known_database(url)
        except ValueError as error:
            raise click.ClickException(f"{name} {error}.") from None
    try:
        asyncio.run(_copy(source_url, target_url))
    except BackgammonError as error:
        raise click.ClickException(str(error)) from None
    click.echo("Copied. Set DATABASE_URL to the target, and run `backgammon check`.")


async def _copy(source_url: str, target_url: str) -> None:
    async with opened(source_url) as source, opened(target_url) as target:
        await transfer.copy(source, target, lambda name, rows: click.echo(f"{rows:>12,} {name}"))
