"""A match from a file of any kind that we read."""

import pickle
from subprocess import TimeoutExpired

from bot.formats import confined
from bot.formats.kinds import LARGEST_UPLOAD, FileKind, kind_of
from bot.formats.mat import MatchFile, MatchFileError, read_mat
from bot.formats.refusals import FileRefusal
from bot.formats.zips import MatchZip

_PATIENCE = 60


def require_small(size: int) -> None:
    if size > LARGEST_UPLOAD:
        raise MatchFileError(FileRefusal.TOO_LARGE)


def read_match(data: bytes, entry: str = "") -> MatchFile:
    """`entry` picks one match of a `.zip`. Slow: call it in a thread."""
    require_small(len(data))
    if kind_of(data) is FileKind.ZIP:
        matches = MatchZip(data)
        data = matches.unpack(matches.find(entry))
    elif entry:
        raise MatchFileError(FileRefusal.NO_ZIP)
    kind = kind_of(data)
    if kind in (FileKind.XG, FileKind.SGF, FileKind.BGF):
        return _read_confined(kind, data)
    try:
        return read_mat(data)
    except MatchFileError as error:
        if error.kind in (FileRefusal.NOT_TEXT, FileRefusal.NO_LENGTH):
            raise MatchFileError(FileRefusal.OTHER_KIND) from None
        raise


def _read_confined(kind: FileKind, data: bytes) -> MatchFile:
    try:
        done = confined.run("bot.formats.programs.worker", kind, data=data, seconds=_PATIENCE)
    except TimeoutExpired:
        raise MatchFileError(FileRefusal.TOO_HEAVY) from None
    if done.returncode < 0 or b"MemoryError" in done.stderr:
        raise MatchFileError(FileRefusal.TOO_HEAVY)
    if done.returncode:
        raise RuntimeError(done.stderr.decode(errors="replace"))
    read: MatchFile | MatchFileError = pickle.loads(done.stdout)
    if isinstance(read, MatchFileError):
        raise read
    return read
