"""A `.zip` of matches. Nothing is written to disk, and only one match is unpacked at a time."""

import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bot.formats.kinds import HEAD, LARGEST_UPLOAD, FileKind, kind_of
from bot.formats.mat.match_file import MatchFileError
from bot.formats.mat.names import one_line
from bot.formats.refusals import FileRefusal

MOST_FILES = 1000
_LISTED = 15
_ENCRYPTED = 1


class MatchZip:
    def __init__(self, data: bytes) -> None:
        # Counted before the directory is read, which takes ten times its size.
        if data.count(b"PK\x01\x02") > MOST_FILES:
            raise MatchFileError(FileRefusal.CROWDED_ZIP, most=MOST_FILES)
        with _damage_refused():
            self._zip = ZipFile(io.BytesIO(data))
            self._entries = [entry for entry in self._zip.infolist() if self._is_match(entry)]
        if not self._entries:
            raise MatchFileError(FileRefusal.EMPTY_ZIP)
        self.names = [one_line(entry.filename, 1000) for entry in self._entries]

    def find(self, entry: str) -> int:
        """The index of the only match, or of the one with that number, name or part of a name."""
        wanted = one_line(entry, 1000).casefold()
        names = [name.casefold() for name in self.names]
        for found in (
            [i for i in range(len(names)) if wanted == str(i + 1)],
            [i for i, name in enumerate(names) if wanted in (name, PurePosixPath(name).name)],
            [i for i, name in enumerate(names) if wanted in name],
        ):
            if len(found) == 1:
                return found[0]
        shown = [f"{i + 1} {_quoted(self.names[i])}" for i in found or range(len(names))]
        if len(shown) > _LISTED:
            shown[_LISTED - 1 : -1] = ["…"]
        raise MatchFileError(FileRefusal.WHICH_ENTRY, entries=", ".join(shown))

    def unpack(self, index: int) -> bytes:
        with _damage_refused():
            data = self._read(self._entries[index], LARGEST_UPLOAD + 1)
        if len(data) > LARGEST_UPLOAD:
            raise MatchFileError(FileRefusal.INFLATES, megabytes=LARGEST_UPLOAD // 2**20)
        return data

    def _is_match(self, entry: ZipInfo) -> bool:
        """A file that is only named as one counts too, so that it is refused and not lost."""
        path = PurePosixPath(entry.filename.lower())
        if not entry.file_size or path.name.startswith("._"):  # macOS adds those.
            return False
        kind = kind_of(self._read(entry, HEAD))
        return kind is not FileKind.ZIP and bool(kind or path.suffix in set(FileKind) - {".zip"})

    def _read(self, entry: ZipInfo, size: int) -> bytes:
        # The other methods unpack a whole block, however little is asked for.
        if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise MatchFileError(FileRefusal.LOCKED_ZIP)
        with self._zip.open(entry) as file:
            return file.read(size)


def write_zip(files: Iterable[tuple[str, bytes]]) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in files:
            archive.writestr(name, data)
    return packed.getvalue()


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        raise MatchFileError(FileRefusal.DAMAGED_ZIP) from None


def _quoted(name: str) -> str:
    name = name.replace("`", "'")
    return f"`…{name[-59:]}`" if len(name) > 60 else f"`{name}`"
