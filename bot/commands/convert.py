"""`backgammon convert`: any match file in our clean layout."""

import sys
from contextlib import suppress
from pathlib import Path

import click

from bot.formats.mat import LARGEST_FILE, MatchFile, MatchFileError, read_mat, write_mat


def read_file(path: Path) -> MatchFile:
    """The match in the file, with its faults and notes printed on standard error.

    A refusal is a `click.ClickException`, which click prints as one line before it exits with 1.
    """
    name = click.format_filename(path)
    try:
        with path.open("rb") as file:
            # One byte more is enough to have it refused, and a pipe has no size to ask for.
            match = read_mat(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise click.ClickException(f"{name}: {error.strerror}.") from None
    except MatchFileError as error:
        raise click.ClickException(f"{name}: {error}") from None
    for fault in (*match.faults, *match.notes):
        click.echo(fault, err=True)
    return match


def print_out(text: str) -> None:
    """As UTF-8, since a console's own encoding may lack the letters of a name."""
    if sys.stdout is None:
        raise click.ClickException("Cannot write the output: it is closed.")
    try:
        click.echo(text.encode(), nl=False)
    except BrokenPipeError:
        raise  # The reader has had enough, and click ends quietly.
    except OSError as error:
        # Or Python would try to flush it again as it exits.
        with suppress(OSError):
            sys.stdout.close()
        raise click.ClickException(f"Cannot write the output: {error.strerror}.") from None


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
def convert(file: Path) -> None:
    """Print a match file in the clean layout.

    Each fault is named on standard error with its game and line. All that is sound is still
    printed, and the exit status is then 1. A game that the record skips is only noted.
    """
    match = read_file(file)
    print_out(write_mat(match))
    if match.faults:
        raise SystemExit(1)
