"""`backgammon convert`: any match file in our clean layout."""

from pathlib import Path

import click

from bot.formats.mat import LARGEST_FILE, MatchFile, MatchFileError, read_mat, write_mat


def read_file(path: Path) -> MatchFile:
    """The match in the file, with its faults printed on standard error.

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
    for fault in match.faults:
        click.echo(fault, err=True)
    return match


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
def convert(file: Path) -> None:
    """Print a match file in the clean layout.

    Each fault is named on standard error with its game and line. All that is sound is still
    printed, and the exit status is then 1.
    """
    match = read_file(file)
    # As bytes, so that it is UTF-8 whatever the console's own encoding.
    click.echo(write_mat(match).encode(), nl=False)
    if match.faults:
        raise SystemExit(1)
