"""`backgammon convert`: any match file in our clean layout."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path, PurePosixPath

import click

from bot.formats.files import read_match, require_small
from bot.formats.kinds import LARGEST_UPLOAD, FileKind, kind_of
from bot.formats.mat import MatchFile, MatchFileError, write_mat
from bot.formats.refusals import FileRefusal
from bot.formats.zips import MatchZip

entry_option = click.option(
    "--entry", default="", metavar="NAME", help="One match of a .zip, by its number or name."
)


class Matches:
    """The match in a file, or those in a `.zip`. Faults and notes go to standard error.

    A refusal is a `click.ClickException`, which click prints as one line before it exits with 1.
    """

    def __init__(self, path: Path, entry: str) -> None:
        self._path, self._entry = path, entry
        self.sound = True
        with refused_as(click.format_filename(path)):
            with path.open("rb") as file:
                # One byte more is enough to have it refused, and a pipe has no size to ask for.
                self._data = file.read(LARGEST_UPLOAD + 1)
            require_small(len(self._data))
            whole_zip = kind_of(self._data) is FileKind.ZIP and not entry
            self._zip = MatchZip(self._data) if whole_zip else None
        self.several = bool(self._zip and len(self._zip.names) > 1)

    def one(self) -> MatchFile:
        with refused_as(click.format_filename(self._path)):
            return self._noted(read_match(self._data, self._entry), "")

    def position(self) -> str | None:
        """Give the XGID of a file that holds one position in place of a match."""
        try:
            if kind_of(self._data) is FileKind.SGF:
                read_match(self._data)
        except MatchFileError as error:
            return error.values["xgid"] if error.kind is FileRefusal.POSITION else None
        return None

    def each(self) -> Iterator[tuple[str, MatchFile]]:
        """Yield each match with its name. One that is refused does not stop the others."""
        if not self._zip:
            yield self._path.name, self.one()
            return
        for index, name in enumerate(self._zip.names):
            try:
                match = read_match(self._zip.unpack(index))
            except MatchFileError as error:
                self.complain(name, error)
            else:
                yield name, self._noted(match, f"{name}: ")

    def complain(self, name: str, error: Exception) -> None:
        click.echo(f"{name}: {error}", err=True)
        self.sound = False

    def _noted(self, match: MatchFile, heading: str) -> MatchFile:
        for fault in (*match.faults, *match.notes):
            click.echo(f"{heading}{fault}", err=True)
        self.sound &= not match.faults
        return match


@contextmanager
def refused_as(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"{name}: {error.strerror}.") from None
    except MatchFileError as error:
        raise click.ClickException(f"{name}: {error}") from None


def print_out(text: str) -> None:
    """Print as UTF-8, since a console's own encoding may lack the letters of a name."""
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
@entry_option
@click.option(
    "--into",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="Write each match there as a .mat file, and print its path. Nothing is overwritten.",
)
def convert(file: Path, entry: str, into: Path | None) -> None:
    """Print a .mat, .xg, .sgf or .bgf match, or one from a .zip, in the clean .mat layout.

    Each fault is named on standard error with its game and line. All that is sound is still
    printed, and the exit status is then 1. A game that the record skips is only noted.
    """
    matches = Matches(file, entry)
    if into:
        for name, match in matches.each():
            with refused_as(click.format_filename(into)):
                path = _save(match, into, name)
            print_out(f"{click.format_filename(path)}\n")
    else:
        try:
            print_out(write_mat(matches.one()))
        except click.ClickException as error:
            if not matches.several:
                raise
            raise click.ClickException(f"{error.message}. Or convert all, with `--into`.") from None
    if not matches.sound:
        raise SystemExit(1)


def _save(match: MatchFile, folder: Path, name: str) -> Path:
    """A name from a `.zip` is not trusted to be a path."""
    stem = re.sub(r"[^\w .()-]", "_", PurePosixPath(name).stem)[:60].strip(". ") or "match"
    folder.mkdir(parents=True, exist_ok=True)
    names = chain([f"{stem}.mat"], (f"{stem} ({number}).mat" for number in count(2)))
    path = next(folder / free for free in names if not (folder / free).exists())
    with path.open("xb") as file:
        file.write(write_mat(match).encode())
    return path
