"""`backgammon restore`."""

import asyncio
from pathlib import Path

import click

from bot.commands.check import examine_copy
from bot.commands.settings import read_settings
from bot.commands.store import restoring
from bot.core.database.connection import Database
from bot.core.database.opening import file_of, opened
from bot.errors import BackgammonError


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path), required=False)
@click.option(
    "--in-place", is_flag=True, help="Instead of FILE: the database is restored, as by pg_restore."
)
def restore(file: Path | None, in_place: bool) -> None:
    """Go back to a backup, and keep the database that it replaces.

    Stop the bot first. At its next start every open match gets new dice.
    """
    if (file is None) != in_place:
        raise click.UsageError("Give either FILE or --in-place.")
    url = read_settings().database_url
    try:
        if file:
            _replace(url, file)
        else:
            asyncio.run(_mark(url))
    except BackgammonError as error:
        raise click.ClickException(str(error)) from None
    click.echo("Restored. Start the bot: it will give every open match new dice.")


def _replace(url: str, backup: Path) -> None:
    if not url.startswith("sqlite"):
        raise click.ClickException(
            "This restores only SQLite. For PostgreSQL, use pg_restore and then --in-place."
        )
    finding = asyncio.run(examine_copy(backup))
    if not finding.sound:
        raise click.ClickException(f"{backup} is no sound backup. {finding.text}")
    if kept := restoring.put_in_place(backup, file_of(Database(url))):
        click.echo(f"The database that was there is now {kept}.")


async def _mark(url: str) -> None:
    async with opened(url) as database:
        await restoring.mark(database)
