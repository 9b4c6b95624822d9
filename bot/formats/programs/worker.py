"""Reading another program's file with its library, in a confined process."""

from bot.formats.kinds import FileKind
from bot.formats.mat.match_file import MatchFile, MatchFileError
from bot.formats.programs.bgf import read_bgf
from bot.formats.programs.sgf import read_sgf
from bot.formats.programs.xg import read_xg
from bot.formats.refusals import FileRefusal

_READERS = {FileKind.XG: read_xg, FileKind.SGF: read_sgf, FileKind.BGF: read_bgf}


def read(kind: FileKind, data: bytes) -> MatchFile | MatchFileError:
    try:
        return _READERS[kind](data)
    except MatchFileError as error:
        no_game = error.kind is FileRefusal.NO_SCORE_LINE
        return MatchFileError(FileRefusal.NO_GAME_IN_PLAY) if no_game else error
    except MemoryError:
        return MatchFileError(FileRefusal.TOO_HEAVY)
    except Exception:  # The libraries check little, so damage ends in an error of any type.
        return MatchFileError(FileRefusal.DAMAGED, kind=kind.value)
