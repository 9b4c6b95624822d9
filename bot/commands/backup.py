"""`backgammon backup`."""

import os
from pathlib import Path

import click

from bot.commands.settings import read_settings
from bot.core.database.backups import back_up
from bot.core.database.connection import Database
from bot.core.database.opening import file_of
from bot.errors import BackgammonError


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the SQLite database to a new file.

    The bot may be running meanwhile.
    """
    url = read_settings().database_url
    if not url.startswith("sqlite"):
        raise click.ClickException("This backs up only SQLite. For PostgreSQL, use pg_dump.")
    if os.path.lexists(file):
        raise click.ClickException(f"{file} already exists. Name a new file.")
    try:
        back_up(file_of(Database(url)), file)
    except BackgammonError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Backed up to {file}.")
