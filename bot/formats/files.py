"""A match from a file of any kind that we read."""

from bot.formats import confined
from bot.formats.kinds import LARGEST_UPLOAD, FileKind, kind_of
from bot.formats.mat import MatchFile, MatchFileError, read_mat
from bot.formats.refusals import FileRefusal
from bot.formats.zips import MatchZip


def require_small(size: int) -> None:
    if size > LARGEST_UPLOAD:
        raise MatchFileError(FileRefusal.TOO_LARGE)


def read_match(data: bytes, entry: str = "") -> MatchFile:
    """Read a match, `entry` of a `.zip`. A stranger's file is for `read_match_confined`."""
    require_small(len(data))
    if kind_of(data) is FileKind.ZIP:
        matches = MatchZip(data)
        data = matches.unpack(matches.find(entry))
    elif entry:
        raise MatchFileError(FileRefusal.NO_ZIP)
    kind = kind_of(data)
    if kind in (FileKind.XG, FileKind.SGF, FileKind.BGF):
        return confined.call(MatchFileError(FileRefusal.TOO_HEAVY), _read_saved, kind, data)
    try:
        return read_mat(data)
    except MatchFileError as error:
        if error.kind in (FileRefusal.NOT_TEXT, FileRefusal.NO_LENGTH):
            raise MatchFileError(FileRefusal.OTHER_KIND) from None
        raise


def read_match_confined(data: bytes, entry: str) -> MatchFile:
    return confined.call(MatchFileError(FileRefusal.TOO_HEAVY), read_match, data, entry)


def _read_saved(kind: FileKind, data: bytes) -> MatchFile:
    from bot.formats.programs import worker  # Only a confined process loads these libraries.

    read = worker.read(kind, data)
    if isinstance(read, MatchFileError):
        raise read
    return read
